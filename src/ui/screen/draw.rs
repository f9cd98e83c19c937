//! Draws a form that fills the window: a row of buttons, and under it the blocks.

use bevy::prelude::*;

use crate::ui::{
    ScreenButtons, Target,
    form::FormPainter,
    paint::{column, spawn_scroller, under_bar, wrapping_row},
    routing::Scrolling,
};

// These lengths are in logical pixels.
const WIDEST: f32 = 1280.0;
const MARGIN: f32 = 8.0;

/// The width of the blocks on a screen of this size.
pub(crate) fn inner_width(size: Vec2) -> f32 {
    size.x.min(WIDEST) - 2.0 * MARGIN
}

pub(crate) fn spawn_screen(
    root: &mut EntityCommands,
    buttons: &ScreenButtons,
    size: Vec2,
    scrolling: Scrolling,
    painter: &mut FormPainter,
) {
    let (style, open) = (painter.painter.style, painter.open);
    let sides = UiRect::horizontal(px((size.x - painter.width) / 2.0));
    let screen = Node {
        width: px(size.x),
        height: px(size.y),
        flex_shrink: 0.0,
        padding: UiRect::vertical(px(MARGIN)),
        ..column(MARGIN)
    };
    root.insert((under_bar(style), BackgroundColor(style.palette.dock), GlobalZIndex(4))).with_children(|root| {
        root.spawn((Target::Dialog, screen)).with_children(|screen| {
            screen.spawn(Node { padding: sides, ..wrapping_row(JustifyContent::SpaceBetween) }).with_children(|bar| {
                let pages: Vec<usize> = [buttons.back].into_iter().chain(open.form.tabs.iter().copied()).collect();
                painter.spawn_controls(bar, &pages, 60.0);
                painter.spawn_controls(bar, &buttons.filters, 60.0);
            });
            let mut spawn_blocks = |parent: &mut ChildSpawnerCommands| {
                parent.spawn(Node { padding: sides, flex_grow: 1.0, ..column(MARGIN) }).with_children(|blocks| {
                    open.form.blocks.iter().for_each(|block| painter.spawn_block(blocks, block));
                });
            };
            // A list takes the room that is left, and scrolls by itself.
            match open.form.list() {
                Some(_) => spawn_blocks(screen),
                None => spawn_scroller(screen, scrolling, style, spawn_blocks),
            }
        });
    });
}
