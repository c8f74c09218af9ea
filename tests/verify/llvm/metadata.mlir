#file = #llvm.di_file<"sum.c" in "/src">
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = true, emissionKind = Full>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #int, #int>
#sum = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "sum", file = #file, subprogramFlags = "Definition|Optimized", type = #signature>
#total = #llvm.di_local_variable<scope = #sum, name = "total", file = #file, line = 2, type = #int>
#root = #llvm.tbaa_root<id = "C">
#scalar = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#tag = #llvm.tbaa_tag<base_type = #scalar, access_type = #scalar, offset = 0>
#loop = #llvm.loop_annotation<unroll = <count = 4 : i32>, mustProgress = true>
llvm.func @sum(%p: !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<"non-leaf">} {
  llvm.br ^again
^again:
  %0 = llvm.load %p {tbaa = [#tag]} : !llvm.ptr -> i32
  llvm.intr.dbg.value #total #llvm.di_expression<[DW_OP_LLVM_fragment(0, 16)]> = %0 : i32
  llvm.br ^again {loop_annotation = #loop}
}

// -----

#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int">
module attributes {note.label = #llvm.di_label<scope = #int, name = "again">} {}
//                                                     ^^^^ invalid-attribute: but is #int (#int is #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int">)

// -----

#file = #llvm.di_file<"sum.c" in "/src">
module attributes {note.signature = #llvm.di_subroutine_type<types = #file>} {}
//                                                                   ^^^^^ invalid-attribute: but is #file
