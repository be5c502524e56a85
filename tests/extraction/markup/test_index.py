from lxml import etree

from extraction.markup import TreeIndex, read_document

PAGE = b"<p class='Lead wide' id=a>A</p><nav><b class=lead-in role=note>B</b></nav><i class=lead>C</i><u>D</u>"


def texts(index, elements, *tags):
    return [element.text for element in index.in_order(elements, *tags)]


def test_elements_are_found_by_attribute_by_class_and_by_part_of_a_class():
    index = TreeIndex(read_document(PAGE))
    assert texts(index, index.having("role", "id")) == ["A", "B"]
    assert texts(index, index.with_class(["lead", "absent"])) == ["A", "C"]
    assert texts(index, index.class_contains("lead", "absent")) == ["A", "B", "C"]


def test_page_order_follows_the_tree_as_it_is_now():
    index = TreeIndex(read_document(PAGE))
    etree.strip_elements(index.root, "nav")
    index.root.find(".//i").tag = "p"
    assert texts(index, index.class_contains("lead"), "p", "b") == ["A", "C"]
