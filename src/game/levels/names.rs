//! What levels, sizes and shapes are called, and the order in which they are listed.

use minefield::{Level, Shape, Size};

use crate::app::{Msg, Phrase};

/// The level that a size belongs to. Both sizes of Beginner do, and a custom size has none.
pub(crate) fn level_of(size: Size) -> Option<Level> {
    if size == Size::RANKED_BEGINNER { Some(Level::Beginner) } else { Level::of(size) }
}

pub(crate) fn level_name(level: Option<Level>) -> Msg {
    match level {
        Some(Level::Beginner) => Msg::LevelBeginner,
        Some(Level::Intermediate) => Msg::LevelIntermediate,
        Some(Level::Expert) => Msg::LevelExpert,
        None => Msg::LevelCustom,
    }
}

/// Plain squares go without saying.
pub(crate) fn shape_name(size: Size) -> Option<Phrase> {
    (!size.is_plain()).then(|| size.neighbourhood().into())
}

/// Puts the size's shape after a name, if that needs saying.
pub(crate) fn with_shape(name: impl Into<Phrase>, size: Size) -> Phrase {
    shape_name(size).into_iter().fold(name.into(), Phrase::beside)
}

/// A short name that tells a size from every other.
pub(crate) fn size_name(size: Size) -> Phrase {
    let name = match level_of(size) {
        None => Phrase::verbatim(format!("{}×{}/{}", size.columns(), size.rows(), size.mines())),
        _ if size == Size::RANKED_BEGINNER => Msg::LevelSmallBeginner.into(),
        level => level_name(level).into(),
    };
    with_shape(name, size)
}

/// Lists go shape by shape. In each, the levels come first, from the easiest.
pub(crate) fn list_order(size: Size) -> impl Ord {
    (size.neighbourhood(), level_of(size).is_none(), level_of(size))
}

/// The line that says what a number counts.
pub(crate) fn explain_shape(shape: Shape) -> Msg {
    match shape {
        Shape::Squares => Msg::ShapeSquaresWhy,
        Shape::Hexagons => Msg::ShapeHexagonsWhy,
        Shape::Triangles => Msg::ShapeTrianglesWhy,
        Shape::Pentagons => Msg::ShapePentagonsWhy,
        Shape::Octagons => Msg::ShapeOctagonsWhy,
        Shape::Snub => Msg::ShapeSnubWhy,
        Shape::Kites => Msg::ShapeKitesWhy,
        Shape::Florets => Msg::ShapeFloretsWhy,
        Shape::Knight => Msg::ShapeKnightWhy,
        Shape::Cross => Msg::ShapeCrossWhy,
    }
}
