// Of MHLO only the gather is known.

include "hlo.td"

def MHLO : Namespace<"mhlo">;
def GatherNumbers : Term<MHLO, "GatherDimensionNumbers", "gather">;
def : Gather<MHLO, GatherNumbers>;
