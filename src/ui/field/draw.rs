//! Draws a text field, with its caret and its selection.

use std::ops::Range;

use bevy::prelude::*;

use super::editor::{FIELD_INSET, FieldView};
use crate::{
    drawing::{LINE_HEIGHT, label},
    ui::{
        Target,
        paint::{Painter, absolute, row},
    },
};

pub(crate) fn spawn_field(parent: &mut ChildSpawnerCommands, target: Target, view: &FieldView, painter: &Painter) {
    let (style, palette) = (painter.style, painter.style.palette);
    let node = Node {
        height: px(style.control),
        min_width: px(0),
        padding: UiRect::horizontal(px(FIELD_INSET - 1.0)),
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::all(px(0.5 * palette.corner)),
        overflow: Overflow::clip_x(),
        ..row(JustifyContent::Start)
    };
    let line =
        Node { left: px(-view.scroll), height: px((LINE_HEIGHT * style.text).ceil()), ..row(JustifyContent::Start) };
    let text = |ink, left| {
        (
            label(&view.text, style.text, ink),
            TextLayout::no_wrap(),
            Node { left: px(left), flex_shrink: 0.0, ..default() },
        )
    };
    let over = |span: &Range<f32>, height| Node {
        left: px(span.start),
        width: px(span.end - span.start),
        height,
        bottom: px(0),
        overflow: Overflow::clip_x(),
        ..absolute()
    };
    let look = (BackgroundColor(palette.paper), BorderColor::all(palette.field_edge), painter.focus_ring(target));
    parent.spawn((target, node, look)).with_children(|field| {
        field.spawn(line).with_children(|line| {
            line.spawn(text(palette.ink, 0.0));
            // A selection is a window on a second copy of the text, so that selecting never moves a letter.
            for span in &view.selection {
                line.spawn((
                    over(span, percent(100)),
                    BackgroundColor(palette.selection),
                    children![text(palette.on_selection, -span.start)],
                ));
            }
            let caret = view.caret.map(|x| over(&(x..x + 1.0), percent(100)));
            for stroke in caret.into_iter().chain(view.composing.as_ref().map(|span| over(span, px(1)))) {
                line.spawn((stroke, BackgroundColor(palette.ink)));
            }
        });
    });
}
