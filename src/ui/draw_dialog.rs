//! Draws the open dialog from its [`Form`].

use bevy::prelude::*;

use super::{
    form::{Block, Control, Form, TableCell, TableRow},
    overlay::{DialogFocus, OpenDialog, Overlay},
    style::{Style, Styles},
    targets::{Excess, Target, Targets},
    widgets::{ButtonLook, button, control_box, shadow, spawn_bars, spawn_scroller, under_bar},
};
use crate::{
    app::{Alarm, AppSystems, Phrase},
    drawing::{Redrawn, label},
    locale::Texts,
};

/// Fits inside the default Beginner window.
const WIDTH: f32 = 304.0;
const WIDTH_FOR_FINGER: f32 = 366.0;
const WIDE: f32 = 470.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_dialog.in_set(AppSystems::Draw));
}

#[derive(PartialEq)]
struct DrawnDialog {
    open: OpenDialog,
    excess: Option<Excess>,
    style: Style,
}

struct DialogPainter<'a> {
    form: &'a Form,
    focus: DialogFocus,
    scroll: f32,
    excess: Option<Excess>,
    style: Style,
    texts: &'a Texts,
}

fn draw_dialog(
    overlay: Res<Overlay>,
    (styles, texts): (Styles, Res<Texts>),
    targets: Targets,
    mut drawn: Redrawn<DrawnDialog>,
    mut alarm: ResMut<Alarm>,
) {
    let (style, excess) = (styles.of_overlay(), targets.excess(Target::Dialog));
    let dialog = overlay.dialog.clone().map(|open| DrawnDialog { open, excess, style });
    let paint = |DrawnDialog { open, .. }: &DrawnDialog, root: &mut EntityCommands| {
        DialogPainter { form: &open.form, focus: open.focus, scroll: open.scroll, excess, style, texts: &texts }
            .spawn(root);
    };
    // The excess comes from the last layout, which this one may outdate.
    if drawn.show(dialog, paint) {
        alarm.wake_at_once();
    }
}

fn row(justify_content: JustifyContent) -> Node {
    Node { justify_content, align_items: AlignItems::Center, column_gap: px(6), flex_shrink: 0.0, ..default() }
}

impl DialogPainter<'_> {
    fn say(&self, phrase: &Phrase) -> String {
        self.texts.say(phrase.clone())
    }
    fn spawn(&self, root: &mut EntityCommands) {
        let Style { is_for_finger, room, .. } = self.style;
        let window = Node {
            width: px(if self.form.is_wide {
                WIDE
            } else if is_for_finger {
                WIDTH_FOR_FINGER
            } else {
                WIDTH
            }
            .min(room.x)),
            max_height: px(room.y),
            flex_shrink: 0.0,
            flex_direction: FlexDirection::Column,
            margin: UiRect { top: if self.form.is_pinned { px(0) } else { auto() }, ..UiRect::all(auto()) },
            border: UiRect::all(px(2)),
            border_radius: self.style.corners().with_top(px(6)),
            ..default()
        };
        let window = (
            Target::Dialog,
            window,
            BackgroundColor(self.style.palette.caption),
            BorderColor::all(self.style.palette.caption),
            shadow(),
        );
        let column = Node { flex_direction: FlexDirection::Column, min_height: px(0), ..default() };
        let blocks = Node { padding: UiRect::new(px(10), px(10), px(8), px(2)), row_gap: px(6), ..column.clone() };
        let buttons = Node { padding: UiRect::new(px(10), px(10), px(5), px(8)), ..row(JustifyContent::FlexEnd) };
        let veil = BackgroundColor(Color::BLACK.with_alpha(0.35));
        root.insert((under_bar(self.style), veil, GlobalZIndex(6))).with_children(|root| {
            root.spawn(window).with_children(|window| {
                window.spawn(self.caption());
                let body = Node { border_radius: BorderRadius::bottom(px(0.7 * self.style.palette.corner)), ..column };
                window.spawn((body, BackgroundColor(self.style.palette.panel))).with_children(|body| {
                    spawn_scroller(body, Target::Dialog, self.scroll, self.excess, self.style, |content| {
                        content.spawn(blocks).with_children(|blocks| {
                            self.form.blocks.iter().for_each(|block| self.spawn_block(blocks, block));
                        });
                    });
                    body.spawn(buttons).with_children(|row| {
                        (self.form.default..self.form.controls.len())
                            .for_each(|index| self.spawn_control(row, index, 76.0));
                    });
                });
            });
        });
    }

    fn caption(&self) -> impl Bundle {
        let bar = Node { padding: UiRect::new(px(8), px(2), px(1), px(3)), ..row(JustifyContent::SpaceBetween) };
        let close_box = Node {
            width: px(if self.style.is_for_finger { 44 } else { 22 }),
            height: px(if self.style.is_for_finger { 30 } else { 22 }),
            border: UiRect::all(px(1)),
            border_radius: BorderRadius::all(px(3)),
            ..row(JustifyContent::Center)
        };
        let cross = children![label("×", 16.0, self.style.palette.on_caption)];
        let close_box = (
            Target::CloseBox,
            close_box,
            BackgroundColor(self.style.palette.close_box),
            BorderColor::all(if self.style.palette.close_box == self.style.palette.caption {
                Color::NONE
            } else {
                self.style.palette.on_caption
            }),
            cross,
        );
        (
            bar,
            children![
                label(self.say(&self.form.title), self.style.text + 1.0, self.style.palette.on_caption),
                close_box
            ],
        )
    }

    /// A long path breaks wherever it must.
    fn paragraph(&self, text: &Phrase, ink: Color) -> impl Bundle {
        (label(self.say(text), self.style.text, ink), TextLayout { linebreak: LineBreak::WordOrCharacter, ..default() })
    }

    fn spawn_block(&self, body: &mut ChildSpawnerCommands, block: &Block) {
        // Room for two lines, so that the buttons stay put as the note changes.
        let roomy = Node { min_height: px((2.7 * self.style.text).ceil()), ..default() };
        let share = Node { flex_grow: 1.0, flex_basis: px(0), ..default() };
        match block {
            Block::Text(text) => {
                body.spawn(self.paragraph(text, self.style.palette.ink));
            }
            Block::Note(text) => {
                body.spawn((self.paragraph(text, self.style.palette.faint_ink), roomy));
            }
            Block::Complaint(text) => {
                body.spawn((self.paragraph(text, self.style.palette.complaint), roomy));
            }
            Block::Table(rows) => self.spawn_table(body, rows),
            Block::Fields(fields) => {
                body.spawn(row(JustifyContent::Start)).with_children(|row| {
                    for field in fields {
                        let column = Node { flex_direction: FlexDirection::Column, row_gap: px(2), ..share.clone() };
                        row.spawn(column).with_children(|column| {
                            column.spawn(self.paragraph(&field.label, self.style.palette.ink));
                            self.spawn_control(column, field.control, 0.0);
                        });
                    }
                });
            }
            Block::Choices(controls) => {
                body.spawn(Node { flex_wrap: FlexWrap::Wrap, row_gap: px(6), ..row(JustifyContent::Start) })
                    .with_children(|row| {
                        controls.iter().for_each(|&control| self.spawn_control(row, control, 104.0));
                    });
            }
            Block::Charts(charts) => {
                body.spawn(Node { align_items: AlignItems::End, ..row(JustifyContent::Start) }).with_children(|row| {
                    for chart in charts {
                        row.spawn(Node { flex_direction: FlexDirection::Column, ..share.clone() }).with_children(
                            |column| {
                                column.spawn(self.paragraph(&chart.caption, self.style.palette.ink));
                                spawn_bars(column, &chart.heights, self.style);
                            },
                        );
                    }
                });
            }
            Block::Keypad(keys) => {
                body.spawn(row(JustifyContent::Start)).with_children(|row| {
                    keys.iter()
                        .for_each(|key| _ = row.spawn(self.button(Target::Key(key.edit), &key.label, share.clone())));
                });
            }
            Block::Pager { caption, previous, next } => {
                body.spawn(row(JustifyContent::SpaceBetween)).with_children(|row| {
                    self.spawn_control(row, *previous, self.style.control);
                    row.spawn((
                        label(self.say(caption), self.style.text, self.style.palette.ink),
                        TextLayout { justify: Justify::Center, ..default() },
                    ));
                    self.spawn_control(row, *next, self.style.control);
                });
            }
        }
    }

    fn spawn_control(&self, parent: &mut ChildSpawnerCommands, index: usize, least_width: f32) {
        let is_focused = self.focus.control == index;
        let ring = Outline::new(px(2), px(0), if is_focused { self.style.palette.selection } else { Color::NONE });
        let size = Node { min_width: px(least_width), flex_shrink: 0.0, ..default() };
        match &self.form.controls[index] {
            Control::Button { label, .. } => parent.spawn((self.button(Target::Control(index), label, size), ring)),
            Control::Field { text, .. } => {
                let is_selected = is_focused && !self.focus.is_editing;
                let (ink, ground) = if is_selected {
                    (self.style.palette.on_selection, self.style.palette.selection)
                } else {
                    (self.style.palette.ink, self.style.palette.paper)
                };
                let caret = Node { width: px(1), height: px(16), ..default() };
                let content = children![
                    (label(text.clone(), self.style.text, ink), BackgroundColor(ground)),
                    (
                        caret,
                        BackgroundColor(if is_focused { self.style.palette.ink } else { self.style.palette.paper })
                    ),
                ];
                let look =
                    (BackgroundColor(self.style.palette.paper), BorderColor::all(self.style.palette.field_edge), ring);
                parent.spawn((Target::Control(index), control_box(self.style, size), look, content))
            }
        };
    }

    fn button(&self, target: Target, text: &Phrase, size: Node) -> impl Bundle {
        let look = match (self.focus.hovered == Some(target), self.focus.pressed == Some(target)) {
            (true, true) => ButtonLook::Pressed,
            (true, false) => ButtonLook::Hovered,
            (false, _) => ButtonLook::Plain,
        };
        (target, button(self.say(text), look, self.style, size))
    }

    fn spawn_table(&self, body: &mut ChildSpawnerCommands, rows: &[TableRow]) {
        let columns = rows.first().map_or(1, |row| row.cells.len()) as u16;
        // The last column takes the spare width, unless it is one of buttons.
        let ends_in_buttons = matches!(rows.first().and_then(|row| row.cells.last()), Some(TableCell::Control(_)));
        let grid = Node {
            display: Display::Grid,
            grid_template_columns: if ends_in_buttons {
                vec![RepeatedGridTrack::flex(1, 1.0), RepeatedGridTrack::px(columns - 1, 62.0)]
            } else {
                vec![RepeatedGridTrack::max_content(columns - 1), RepeatedGridTrack::flex(1, 1.0)]
            },
            column_gap: px(if self.style.room.x < WIDE || ends_in_buttons { 7 } else { 14 }),
            align_items: if rows.iter().flat_map(|row| &row.cells).any(|cell| matches!(cell, TableCell::Control(_))) {
                AlignItems::Center
            } else {
                AlignItems::Start
            },
            row_gap: px(3),
            ..default()
        };
        body.spawn(grid).with_children(|grid| {
            for row in rows {
                let ink = if row.stands_out { self.style.palette.heading } else { self.style.palette.ink };
                for cell in &row.cells {
                    let (text, ink, justify_self) = match cell {
                        TableCell::Control(control) => {
                            self.spawn_control(grid, *control, 0.0);
                            continue;
                        }
                        TableCell::Heading(text) => (text, self.style.palette.heading, JustifySelf::Start),
                        TableCell::Words(text) => (text, ink, JustifySelf::Stretch),
                        TableCell::Figure(text) => (text, ink, JustifySelf::End),
                    };
                    grid.spawn((label(self.say(text), self.style.text, ink), Node { justify_self, ..default() }));
                }
            }
        });
    }
}
