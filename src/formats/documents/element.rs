//! Small questions to an XML element.

use roxmltree::Node;

pub(super) fn text_in(element: Node) -> String {
    element.children().filter(Node::is_text).filter_map(|text| text.text()).collect()
}

/// The elements called `name`, in any case, under `root`.
pub(super) fn elements<'a, 'input>(
    root: Node<'a, 'input>,
    name: &str,
) -> impl Iterator<Item = Node<'a, 'input>> {
    root.descendants().filter(move |node| node.tag_name().name().eq_ignore_ascii_case(name))
}
