//! Draws the open dialog from its [`Form`].

use bevy::prelude::*;

use super::{
    command::Context,
    form::{Block, Control, Form, TableCell, TableRow},
    overlay::{Cursor, Overlay},
    style::*,
    targets::Target,
};
use crate::{
    schedule::Step,
    view::{Redrawn, label},
};

/// Fits inside the default Beginner window.
const WIDTH: f32 = 304.0;
const CAPTION: Color = Color::srgb_u8(0x0A, 0x58, 0xE0);
const CLOSE_BOX: Color = Color::srgb_u8(0xD8, 0x48, 0x28);
const COMPLAINT: Color = Color::srgb_u8(0xB0, 0x00, 0x00);
const HEADING: Color = Color::srgb_u8(0x00, 0x3C, 0x9C);
const BUTTON: Color = Color::srgb_u8(0xF7, 0xF6, 0xF0);
const BUTTON_HOVERED: Color = Color::srgb_u8(0xFF, 0xF0, 0xCF);
const BUTTON_PRESSED: Color = Color::srgb_u8(0xD8, 0xD5, 0xC8);
const BUTTON_EDGE: Color = Color::srgb_u8(0x00, 0x3C, 0x74);
const FIELD_EDGE: Color = Color::srgb_u8(0x7F, 0x9D, 0xB9);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_dialog.in_set(Step::Draw));
}

#[derive(PartialEq)]
struct Sheet {
    form: Form,
    cursor: Cursor,
    bar_height: f32,
}

fn draw_dialog(overlay: Res<Overlay>, context: Context, mut drawn: Redrawn<Sheet>) {
    let sheet = overlay.dialog.as_ref().map(|open| Sheet {
        form: context.form(&open.dialog),
        cursor: open.cursor,
        bar_height: bar_height(&context.screen),
    });
    drawn.show(sheet, Sheet::spawn);
}

impl Sheet {
    fn spawn(&self, root: &mut EntityCommands) {
        let window = Node {
            width: px(WIDTH),
            flex_shrink: 0.0,
            flex_direction: FlexDirection::Column,
            margin: UiRect::all(auto()),
            border: UiRect::all(px(2)),
            border_radius: BorderRadius::top(px(6)),
            ..default()
        };
        let body =
            Node { flex_direction: FlexDirection::Column, padding: UiRect::all(px(10)), row_gap: px(8), ..default() };
        let veil = BackgroundColor(Color::BLACK.with_alpha(0.35));
        root.insert((under_bar(self.bar_height), veil, GlobalZIndex(5))).with_children(|root| {
            root.spawn((Target::Dialog, window, BackgroundColor(CAPTION), BorderColor::all(CAPTION), shadow())).with_children(|window| {
                window.spawn(caption(&self.form.title));
                window.spawn((body, BackgroundColor(PANEL))).with_children(|body| {
                    self.form.blocks.iter().for_each(|block| self.spawn_block(body, block));
                });
            });
        });
    }

    fn spawn_block(&self, body: &mut ChildSpawnerCommands, block: &Block) {
        let row =
            |justify_content| Node { justify_content, align_items: AlignItems::Center, column_gap: px(8), ..default() };
        // Room for three lines, so that the buttons stay put as the note changes.
        let roomy = Node { min_height: px(54), ..default() };
        match block {
            Block::Text(text) => {
                body.spawn(paragraph(text, INK));
            }
            Block::Note(text) => {
                body.spawn((paragraph(text, FAINT_INK), roomy));
            }
            Block::Complaint(text) => {
                body.spawn((paragraph(text, COMPLAINT), roomy));
            }
            Block::Table(rows) => spawn_table(body, rows),
            Block::Field { label, control } => {
                body.spawn(row(JustifyContent::SpaceBetween)).with_children(|row| {
                    row.spawn(paragraph(label, INK));
                    self.spawn_control(row, *control, 110.0);
                });
            }
            Block::Pager { caption, previous, next } => {
                body.spawn(row(JustifyContent::SpaceBetween)).with_children(|row| {
                    self.spawn_control(row, *previous, 28.0);
                    row.spawn((label(caption, TEXT_SIZE, INK), TextLayout { justify: Justify::Center, ..default() }));
                    self.spawn_control(row, *next, 28.0);
                });
            }
            Block::Buttons(controls) => {
                body.spawn(row(JustifyContent::FlexEnd)).with_children(|row| {
                    controls.iter().for_each(|&control| self.spawn_control(row, control, 76.0));
                });
            }
        }
    }

    fn spawn_control(&self, row: &mut ChildSpawnerCommands, index: usize, least_width: f32) {
        let cursor = self.cursor;
        let is_focused = cursor.focused == index;
        let node = Node {
            min_width: px(least_width),
            height: px(26),
            flex_shrink: 0.0,
            padding: UiRect::horizontal(px(6)),
            border: UiRect::all(px(1)),
            align_items: AlignItems::Center,
            ..default()
        };
        let ring = Outline::new(px(2), px(0), if is_focused { SELECTION } else { Color::NONE });
        let mut control = row.spawn((Target::Control(index), ring));
        match &self.form.controls[index] {
            Control::Field(text) => {
                let is_selected = is_focused && !cursor.is_editing;
                let (ink, ground) = if is_selected { (PAPER, SELECTION) } else { (INK, PAPER) };
                let caret = BackgroundColor(if is_focused { INK } else { PAPER });
                control.insert((node, BackgroundColor(PAPER), BorderColor::all(FIELD_EDGE)));
                control.with_child((label(text, TEXT_SIZE, ink), BackgroundColor(ground)));
                control.with_child((Node { width: px(1), height: px(16), ..default() }, caret));
            }
            Control::Button { label: text, .. } => {
                let ground = match (cursor.hovered == Some(index), cursor.pressed == Some(index)) {
                    (true, true) => BUTTON_PRESSED,
                    (true, false) => BUTTON_HOVERED,
                    (false, _) => BUTTON,
                };
                let node =
                    Node { justify_content: JustifyContent::Center, border_radius: BorderRadius::all(px(3)), ..node };
                control.insert((node, BackgroundColor(ground), BorderColor::all(BUTTON_EDGE)));
                control.with_child(label(text, TEXT_SIZE, INK));
            }
        }
    }
}

fn caption(title: &str) -> impl Bundle {
    let bar = Node {
        padding: UiRect::new(px(8), px(2), px(1), px(3)),
        justify_content: JustifyContent::SpaceBetween,
        align_items: AlignItems::Center,
        ..default()
    };
    let close_box = Node {
        width: px(22),
        height: px(22),
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::all(px(3)),
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        ..default()
    };
    let cross = children![label("×", 16.0, PAPER)];
    let close_box = (Target::CloseBox, close_box, BackgroundColor(CLOSE_BOX), BorderColor::all(PAPER), cross);
    (bar, children![label(title, TEXT_SIZE + 1.0, PAPER), close_box])
}

/// A long path breaks wherever it must.
fn paragraph(text: &str, ink: Color) -> impl Bundle {
    (label(text, TEXT_SIZE, ink), TextLayout { linebreak: LineBreak::WordOrCharacter, ..default() })
}

fn spawn_table(body: &mut ChildSpawnerCommands, rows: &[TableRow]) {
    let columns = rows.first().map_or(1, |row| row.cells.len()) as u16;
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: vec![RepeatedGridTrack::max_content(columns - 1), RepeatedGridTrack::flex(1, 1.0)],
        column_gap: px(14),
        row_gap: px(3),
        ..default()
    };
    body.spawn(grid).with_children(|grid| {
        for row in rows {
            let ink = if row.stands_out { HEADING } else { INK };
            for cell in &row.cells {
                let (text, ink, justify_self) = match cell {
                    TableCell::Heading(text) => (text, HEADING, JustifySelf::Start),
                    TableCell::Words(text) => (text, ink, JustifySelf::Stretch),
                    TableCell::Figure(text) => (text, ink, JustifySelf::End),
                };
                grid.spawn((label(text, TEXT_SIZE, ink), Node { justify_self, ..default() }));
            }
        }
    });
}
