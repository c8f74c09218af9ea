#include <Python.h>

#include "outline.h"

const TSLanguage *tree_sitter_mlir(void);

static PyObject *language(PyObject *Py_UNUSED(self), PyObject *Py_UNUSED(args)) {
  return PyCapsule_New((void *)tree_sitter_mlir(), "tree_sitter.Language", NULL);
}

static bool append(PyObject *list, Py_ssize_t number) {
  PyObject *item = PyLong_FromSsize_t(number);
  bool added = item && PyList_Append(list, item) == 0;
  Py_XDECREF(item);
  return added;
}

static PyObject *outline(PyObject *Py_UNUSED(self), PyObject *bytes) {
  char *text;
  Py_ssize_t length;
  if (PyBytes_AsStringAndSize(bytes, &text, &length) < 0) return NULL;
  PyObject *list = PyList_New(0);
  Outline reader = outline_of(text, (size_t)length);
  for (Extent found; list && next_segment(&reader, &found);) {
    if (!append(list, found.kind) || !append(list, found.start) || !append(list, found.end)) {
      Py_CLEAR(list);
    }
  }
  return list;
}

static PyMethodDef methods[] = {
    {"language", language, METH_NOARGS, "The grammar, to be passed to tree_sitter.Language."},
    {"outline", outline, METH_O, "The kind, start and end of each segment, in one flat list."},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef module = {PyModuleDef_HEAD_INIT, "_binding", NULL, 0, methods};

PyMODINIT_FUNC PyInit__binding(void) { return PyModuleDef_Init(&module); }
