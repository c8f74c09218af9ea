"""The output formats of `check`. Each module has `render(reports, paint) -> str`."""
