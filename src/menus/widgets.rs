//! Parts that the bar, the menus and the dialogs share.

use bevy::{prelude::*, text::Underline};

use super::{
    style::{FAINT_INK, INK, Metrics, PAPER, SELECTION},
    targets::{Excess, Scroller, Target},
};
use crate::view::label;

const BUTTON: Color = Color::srgb_u8(0xF7, 0xF6, 0xF0);
const BUTTON_HOVERED: Color = Color::srgb_u8(0xFF, 0xF0, 0xCF);
const BUTTON_PRESSED: Color = Color::srgb_u8(0xD8, 0xD5, 0xC8);
const BUTTON_EDGE: Color = Color::srgb_u8(0x00, 0x3C, 0x74);

/// All of the window under the menu bar.
pub(super) fn under_bar(metrics: Metrics) -> Node {
    Node {
        position_type: PositionType::Absolute,
        top: px(metrics.bar),
        bottom: px(0),
        left: px(0),
        right: px(0),
        ..default()
    }
}

pub(super) fn shadow() -> BoxShadow {
    BoxShadow::new(Color::BLACK.with_alpha(0.55), px(2), px(2), px(0), px(3))
}

/// One line of text. For those with a keyboard, the letter after `&` is underlined.
pub(super) fn spawn_name(parent: &mut ChildSpawnerCommands, name: &str, metrics: Metrics, ink: Color) {
    let one_line = TextLayout { linebreak: LineBreak::NoWrap, ..default() };
    if metrics.is_for_finger {
        parent.spawn((label(without_letter(name), metrics.text, ink), one_line));
        return;
    }
    let (before, marked) = name.split_once('&').unwrap_or((name, ""));
    let (letter, after) = marked.split_at(marked.chars().next().map_or(0, char::len_utf8));
    let span = |text: &str| (TextSpan::new(text), TextFont::from_font_size(metrics.text), TextColor(ink));
    parent.spawn((label(before, metrics.text, ink), one_line, children![(span(letter), Underline), span(after)]));
}

/// Chinese names carry their letter in brackets.
fn without_letter(name: &str) -> String {
    match name.split_once("(&").and_then(|(before, rest)| Some((before, rest.split_once(')')?.1))) {
        Some((before, after)) => format!("{}{after}", before.trim_end()),
        None => name.replace('&', ""),
    }
}

/// A column that scrolls if its panel is too low, with a mark that tells how far.
pub(super) fn spawn_scroller(
    parent: &mut ChildSpawnerCommands,
    panel: Target,
    scroll: f32,
    excess: Option<Excess>,
    fill: impl FnOnce(&mut ChildSpawnerCommands),
) {
    let column = Node { flex_direction: FlexDirection::Column, min_height: px(0), ..default() };
    parent.spawn(column.clone()).with_children(|frame| {
        let window = Node { overflow: Overflow::scroll_y(), ..column.clone() };
        frame.spawn((Scroller(panel), window, ScrollPosition(Vec2::Y * scroll))).with_children(|window| {
            window.spawn(Node { flex_shrink: 0.0, ..column }).with_children(fill);
        });
        if let Some(Excess { shown, hidden }) = excess {
            let share = |length: f32| percent(100.0 * length / (shown + hidden));
            let thumb = Node {
                position_type: PositionType::Absolute,
                top: share(scroll.min(hidden)),
                height: share(shown),
                right: px(1),
                width: px(4),
                border_radius: BorderRadius::all(px(2)),
                ..default()
            };
            frame.spawn((thumb, BackgroundColor(FAINT_INK.with_alpha(0.7))));
        }
    });
}

/// The box of a button or a field.
pub(super) fn control_box(metrics: Metrics, size: Node) -> Node {
    Node {
        height: px(metrics.control),
        padding: UiRect::horizontal(px(6)),
        border: UiRect::all(px(1)),
        align_items: AlignItems::Center,
        ..size
    }
}

#[derive(Clone, Copy)]
pub(super) enum ButtonLook {
    Plain,
    Hovered,
    Pressed,
}

pub(super) fn button(text: String, look: ButtonLook, metrics: Metrics, size: Node) -> impl Bundle {
    let ground = match look {
        ButtonLook::Plain => BUTTON,
        ButtonLook::Hovered => BUTTON_HOVERED,
        ButtonLook::Pressed => BUTTON_PRESSED,
    };
    let node = Node {
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(3)),
        ..control_box(metrics, size)
    };
    (node, BackgroundColor(ground), BorderColor::all(BUTTON_EDGE), children![label(text, metrics.text, INK)])
}

/// Heights are from 0 to 1.
pub(super) fn spawn_bars(parent: &mut ChildSpawnerCommands, heights: &[f32]) {
    let plot = Node {
        height: px(72),
        align_items: AlignItems::End,
        column_gap: px(1),
        padding: UiRect::all(px(2)),
        ..default()
    };
    parent.spawn((plot, BackgroundColor(PAPER))).with_children(|plot| {
        for height in heights {
            plot.spawn((
                Node { flex_grow: 1.0, max_width: px(16), height: percent(100.0 * height), ..default() },
                BackgroundColor(SELECTION),
            ));
        }
    });
}
