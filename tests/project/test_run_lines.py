import pytest

from mlir_analyzer.project.run_lines import Command, run_lines


def test_a_line_is_read_down_to_its_commands():
    text = "\n// RUN: not env A=1 opt '|' -x=\"a b\" <%s 2>&1 \\\r\n// RUN: | tee >%t && true"
    [line] = run_lines(text)
    assert line.offset == text.index("RUN")
    assert line.pipes == (
        (
            Command(("opt", "|", "-x=a b"), True, "%s", joins_log=True),
            Command(("tee",), writes="%t"),
        ),
        (Command(("true",)),),
    )


def test_definitions_are_expanded_where_they_are_used():
    text = """
    // DEFINE: %{pass} = -cse
    // DEFINE: %{run} = opt \\
    // DEFINE:   %{pass}
    // RUN: %{run}
    // REDEFINE: %{pass} = -inline
    // RUN: %{run}
    // END.
    // RUN: never
    """
    assert [line.text for line in run_lines(text)] == ["opt -cse", "opt -inline"]


@pytest.mark.parametrize(("features", "word"), [("", "z"), ("a", "y"), ("ab", "x"), ("ac", "z")])
def test_conditions_choose_a_branch(features, word):
    text = "// RUN: %if a && !(c || d) %{ %if b %{ x %} %else %{ y %} %} %else %{ z %}"
    assert run_lines(text, lambda name: name in features)[0].text == word


def test_a_line_that_cannot_be_read_has_no_commands():
    doubling = "".join(f"// DEFINE: %{{a{i + 1}}} = %{{a{i}}} %{{a{i}}}\n" for i in range(60))
    lines = run_lines(doubling + "// RUN: %{a60}\n// RUN: opt 'x")
    assert [line.pipes for line in lines] == [(), ()]
