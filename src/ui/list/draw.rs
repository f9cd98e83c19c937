//! Draws a [`List`], with its headings and its scroll bar.

use bevy::prelude::*;

use super::{List, ListColumn, ListRow, RowWeight, SortOrder};
use crate::{
    drawing::label,
    theme::Icon,
    ui::{
        Target,
        paint::{Painter, column, filling, filling_column, panel, row},
    },
};

// These lengths are in logical pixels.
const SCROLL_BAR: f32 = 16.0;
const SHORTEST_THUMB: f32 = 28.0;
/// The room at the end of a row for the sign that it plays.
const PLAY_SIGN: f32 = 22.0;
const INDENT: f32 = 8.0;

pub(crate) fn spawn_list(parent: &mut ChildSpawnerCommands, list: &List, row_height: f32, painter: &mut Painter) {
    let (style, palette) = (painter.style, painter.style.palette);
    let fill = Node { min_height: px(0), ..filling() };
    parent.spawn(panel(style, filling_column(0.0))).with_children(|sheet| {
        let headings = Node {
            height: px(row_height.min(32.0)),
            padding: UiRect::new(px(INDENT), px(SCROLL_BAR + PLAY_SIGN), px(0), px(0)),
            border: UiRect::bottom(px(1)),
            align_items: AlignItems::Stretch,
            column_gap: px(0),
            ..row(JustifyContent::Start)
        };
        sheet.spawn((headings, BorderColor::all(palette.rule))).with_children(|line| {
            list.columns.iter().for_each(|column| spawn_heading(line, column, painter));
        });
        sheet.spawn(fill.clone()).with_children(|body| {
            body.spawn((Target::Rows, Node { overflow: Overflow::clip(), ..fill.clone() })).with_children(|window| {
                let top = px((-list.place.top.fract() * row_height).round());
                let rows = Node { position_type: PositionType::Absolute, top, width: percent(100), ..column(0.0) };
                window.spawn(rows).with_children(|rows| {
                    list.rows.iter().for_each(|row| spawn_row(rows, row, list, row_height, painter));
                    if list.rows.is_empty() {
                        let words = painter.paragraph(&list.if_empty, style.text, palette.faint_ink);
                        rows.spawn((words, Node { margin: UiRect::all(px(INDENT)), ..default() }));
                    }
                });
            });
            spawn_scroll_bar(body, list, painter);
        });
        if let Some(footer) = &list.footer {
            let line = Node {
                padding: UiRect::axes(px(INDENT), px(1)),
                border: UiRect::top(px(1)),
                ..row(JustifyContent::End)
            };
            let words = label(painter.say(footer), 11.0, palette.faint_ink);
            sheet.spawn((line, BorderColor::all(palette.rule), children![words]));
        }
    });
}

fn cell_of(column: &ListColumn) -> Node {
    Node {
        flex_grow: column.width,
        flex_basis: px(0),
        min_width: px(0),
        margin: UiRect::right(px(INDENT)),
        overflow: Overflow::clip_x(),
        ..row(if column.has_figures { JustifyContent::End } else { JustifyContent::Start })
    }
}

/// A text that is too long for its cell is cut off, and not squeezed.
fn unshrunk() -> Node {
    Node { flex_shrink: 0.0, ..default() }
}

fn spawn_heading(line: &mut ChildSpawnerCommands, column: &ListColumn, painter: &mut Painter) {
    let (palette, target) = (painter.style.palette, column.control.map(Target::Control));
    let is_lit = column.order.is_some() || target.is_some() && painter.attention.hovered == target;
    let ink = if is_lit { palette.heading } else { palette.faint_ink };
    let mut cell = line.spawn(cell_of(column));
    if let Some(target) = target {
        cell.insert((target, Outline { offset: px(-2), ..painter.focus_ring(target) }));
    }
    let direction = if column.has_figures { FlexDirection::RowReverse } else { FlexDirection::Row };
    let heading = Node { flex_direction: direction, align_items: AlignItems::Center, column_gap: px(3), ..unshrunk() };
    cell.with_children(|cell| {
        cell.spawn(heading).with_children(|heading| {
            heading.spawn(painter.bold_line(&column.heading, 13.0, ink));
            if let Some(order) = column.order {
                let turn = if order == SortOrder::Rising { Rot2::PI } else { Rot2::IDENTITY };
                heading.spawn((painter.icon(Icon::ArrowDown, 9.0, ink), UiTransform::from_rotation(turn)));
            }
        });
    });
}

fn spawn_row(rows: &mut ChildSpawnerCommands, shown: &ListRow, list: &List, height: f32, painter: &mut Painter) {
    let (palette, target) = (painter.style.palette, Target::Control(shown.control));
    let is_hovered = painter.is_hovered(target);
    let ground = BackgroundColor(if is_hovered { palette.selection.with_alpha(0.15) } else { Color::NONE });
    let node = Node {
        height: px(height),
        padding: UiRect::left(px(INDENT)),
        border: UiRect::bottom(px(1)),
        column_gap: px(0),
        ..row(JustifyContent::Start)
    };
    let (edge, focus) =
        (BorderColor::all(palette.rule.with_alpha(0.4)), Outline { offset: px(-2), ..painter.focus_ring(target) });
    let ink = match shown.weight {
        RowWeight::Faint => palette.pale_ink(palette.paper),
        RowWeight::Plain => palette.ink,
        RowWeight::Gold => palette.gold,
    };
    let size = if shown.note.is_some() { 12.0 } else { 13.0 };
    rows.spawn((target, node, ground, edge, focus)).with_children(|line| {
        let lines = Node { overflow: Overflow::clip_x(), ..filling_column(0.0) };
        line.spawn(lines).with_children(|lines| {
            lines.spawn(Node::default()).with_children(|cells| {
                for (text, column) in shown.cells.iter().zip(&list.columns) {
                    cells.spawn((cell_of(column), children![(painter.line(text, size, ink), unshrunk())]));
                }
            });
            if let Some(note) = &shown.note {
                lines.spawn(painter.line(
                    note,
                    11.0,
                    if shown.weight == RowWeight::Faint { ink } else { palette.faint_ink },
                ));
            }
        });
        let sign = painter.icon(Icon::Play, 9.0, if is_hovered { palette.heading } else { palette.faint_ink });
        line.spawn((
            Node { width: px(PLAY_SIGN), ..row(JustifyContent::Center) },
            Name::new("Play sign"),
            children![sign],
        ));
    });
}

fn spawn_scroll_bar(body: &mut ChildSpawnerCommands, list: &List, painter: &Painter) {
    let (place, palette) = (list.place, painter.style.palette);
    let mut bar = body.spawn(Node {
        width: px(SCROLL_BAR),
        padding: UiRect::axes(px(4), px(2)),
        flex_shrink: 0.0,
        ..column(0.0)
    });
    if place.hidden() == 0.0 {
        return;
    }
    let is_held = [painter.attention.hovered, painter.attention.pressed].contains(&Some(Target::ScrollBar));
    let (space, share) = (|flex_grow| Node { flex_grow, ..default() }, place.top / place.hidden());
    let thumb = Node {
        height: percent(100.0 * place.in_view / place.total as f32),
        min_height: px(SHORTEST_THUMB),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let colour = BackgroundColor(if is_held { palette.selection } else { palette.faint_ink.with_alpha(0.6) });
    bar.insert((Target::ScrollBar, children![space(share), (thumb, colour), space(1.0 - share)]));
}
