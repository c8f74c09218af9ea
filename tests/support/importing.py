from mlir_ir.ods.importer.records import read_records
from mlir_ir.ods.importer.tables import imported, main_dialect


def import_dialect(files, includes, tblgen):
    """The table of the one dialect that the files are about."""
    runs = [read_records(file, includes, tblgen) for file in files]
    return imported(runs, main_dialect(runs))
