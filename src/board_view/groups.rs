//! Outlines the groups of cells that a proof speaks of, and puts a group's letter on each of its cells.

use std::collections::HashSet;

use bevy::prelude::*;
use minefield::Cell;

use super::highlights::{Emphasis, Highlights, OutlinedGroup};
use crate::{
    app::AppSystems,
    drawing::{Redrawn, bold_label, fill},
    layout::{Geometry, Room, place},
};

const DEPTH: f32 = 0.55;
const YELLOW: Color = Color::srgb_u8(0xFF, 0xDC, 0x3C);
const PALE_BLUE: Color = Color::srgb_u8(0xA8, 0xDC, 0xFF);
const PALE_GREY: Color = Color::srgb_u8(0xD4, 0xD4, 0xD4);
/// The opacity of the colour inside an outline, which lies under any mark.
const WASH: f32 = 0.4;
const WASH_DEPTH: f32 = 0.45;
const INK: Color = Color::srgb_u8(0x14, 0x18, 0x22);
/// The size of a letter as a share of a cell, and its limits in logical pixels.
const TEXT_SHARE: f32 = 0.5;
const TEXT_SIZES: [f32; 2] = [9.0, 24.0];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_washes, draw_outlines, draw_labels).in_set(AppSystems::Draw));
}

/// A straight piece of an outline, or the wash on one cell.
#[derive(PartialEq)]
struct Stroke {
    area: IRect,
    colour: Color,
}

#[derive(PartialEq)]
struct Label {
    text: String,
    /// The cell that it is centred on, in logical pixels.
    area: Rect,
    size: f32,
    colour: Color,
}

/// The overview's cells are too small for groups.
fn shown_groups<'a>(highlights: &'a Highlights, geometry: &Geometry) -> &'a [OutlinedGroup] {
    if geometry.is_overview() { &[] } else { highlights.groups() }
}

fn draw_washes(highlights: Res<Highlights>, geometry: Res<Geometry>, mut drawn: Redrawn<Vec<Stroke>>) {
    let groups = shown_groups(&highlights, &geometry);
    // A group without a letter is only pointed at, and may hold a mine that was hit, whose red must stay.
    let cells = groups
        .iter()
        .filter(|group| group.label.is_some() && group.emphasis != Emphasis::Faint)
        .flat_map(|group| group.cells.iter().map(|&cell| (cell, colour_of(group).with_alpha(WASH))));
    let washes = cells
        .map(|(cell, colour)| Stroke { area: geometry.cell(cell).inflate(-1).intersect(geometry.viewport), colour });
    drawn.show_sprites(Some(washes.filter(|wash| !wash.area.is_empty()).collect()), |washes, root| {
        washes.iter().for_each(|wash| fill(root, wash.area, wash.colour, WASH_DEPTH));
    });
}

fn draw_outlines(highlights: Res<Highlights>, geometry: Res<Geometry>, mut drawn: Redrawn<Vec<Stroke>>) {
    let groups = shown_groups(&highlights, &geometry);
    let mut strokes = Vec::new();
    for group in groups {
        let (colour, width) =
            (colour_of(group), (geometry.cell as i32 / 16).max(1) + i32::from(group.emphasis == Emphasis::Strong));
        let areas = outline_of(&group.cells, &geometry, 1, width).map(|area| area.intersect(geometry.viewport));
        strokes.extend(areas.filter(|area| !area.is_empty()).map(|area| Stroke { area, colour }));
    }
    drawn.show_sprites(Some(strokes), |strokes, root| {
        for stroke in strokes {
            fill(root, stroke.area.inflate(1), ink_on(stroke.colour), DEPTH);
            fill(root, stroke.area, stroke.colour, DEPTH + 0.01);
        }
    });
}

/// The colours are pale, so that with their dark edge they show on every covered tile.
fn colour_of(group: &OutlinedGroup) -> Color {
    match group.emphasis {
        Emphasis::Faint => PALE_GREY,
        Emphasis::Plain => PALE_BLUE,
        Emphasis::Strong => YELLOW,
    }
}

fn ink_on(colour: Color) -> Color {
    if colour == PALE_GREY { INK.mix(&PALE_GREY, 0.3) } else { INK }
}

/// The strokes along each side of a cell that has no cell of the group behind it.
fn outline_of(cells: &[Cell], geometry: &Geometry, inset: i32, width: i32) -> impl Iterator<Item = IRect> {
    let members: HashSet<IVec2> = cells.iter().copied().map(place).collect();
    let sides =
        cells.iter().flat_map(|&cell| [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|side| (cell, side)));
    sides.filter_map(move |(cell, outwards)| {
        let (at, area) = (place(cell), geometry.cell(cell));
        // A stroke stops short at an outer corner, and reaches past the cell at an inner one.
        let end = |along: IVec2| {
            let overhang = match (members.contains(&(at + along)), members.contains(&(at + along + outwards))) {
                (false, _) => -inset,
                (true, false) => 0,
                (true, true) => inset + width,
            };
            let corner = IVec2::select((along + outwards).cmpgt(IVec2::ZERO), area.max, area.min);
            corner + along * overhang - outwards * inset
        };
        let stroke = || IRect::from_corners(end(outwards.perp()), end(-outwards.perp()) - outwards * width);
        (!members.contains(&(at + outwards))).then(stroke)
    })
}

fn draw_labels(
    highlights: Res<Highlights>,
    (geometry, room): (Res<Geometry>, Res<Room>),
    mut drawn: Redrawn<Vec<Label>>,
) {
    let size = (TEXT_SHARE * geometry.cell / room.ui_scale).clamp(TEXT_SIZES[0], TEXT_SIZES[1]).round();
    let mut labels = Vec::new();
    for group in shown_groups(&highlights, &geometry) {
        let Some(letter) = group.label else { continue };
        // A letter must not hide a mark.
        for &cell in group.cells.iter().filter(|&&cell| geometry.shows(cell) && !highlights.is_marked(cell)) {
            let area = geometry.cell(cell).as_rect();
            let area = Rect::from_corners(area.min / room.ui_scale, area.max / room.ui_scale);
            labels.push(Label { text: letter.to_string(), area, size, colour: colour_of(group) });
        }
    }
    drawn.show((!labels.is_empty()).then_some(labels), |labels, root| {
        root.insert(Node { position_type: PositionType::Absolute, ..default() });
        labels.iter().for_each(|label| _ = root.with_child(label.bundle()));
    });
}

impl Label {
    fn bundle(&self) -> impl Bundle {
        let place = Node {
            position_type: PositionType::Absolute,
            left: px(self.area.min.x),
            top: px(self.area.min.y),
            width: px(self.area.width()),
            height: px(self.area.height()),
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Center,
            ..default()
        };
        let side = px((1.25 * self.size).round());
        let pill = Node {
            min_width: side,
            height: side,
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Center,
            border: UiRect::all(px(1)),
            // A round label would look like a ringed number.
            border_radius: BorderRadius::all(px(2)),
            flex_shrink: 0.0,
            ..default()
        };
        let ink = ink_on(self.colour);
        let text = (bold_label(&self.text, self.size, ink), TextLayout::no_wrap());
        (place, children![(pill, BackgroundColor(self.colour), BorderColor::all(ink), children![text])])
    }
}
