//! Draws a [`Card`].

use bevy::{prelude::*, text::Underline};

use super::{BoardPreview, Card, CardPart, Lane, MarkShape, NamedValue, Score, Timeline, Tone, proof_line::spawn_line};
use crate::{
    drawing::{bold_label, label},
    theme::Icon,
    ui::{
        PushButton, Target,
        paint::{
            Painter, Style, absolute, coloured_bar, column, disc, filling, filling_column, progress_bar, row, sized,
            spawn_scroller, wrapping_row,
        },
        routing::Scrolling,
    },
};

// These lengths are in logical pixels, for text of the usual size.
/// On a card of this width, the text stands beside the controls.
const TWO_COLUMNS: f32 = 700.0;
const CONTROLS_WIDTH: f32 = 340.0;
const PADDING: f32 = 9.0;
const GAP: f32 = 6.0;
const MARK: f32 = 9.0;
/// What the dock's margins, the card's edges and its padding take of the dock's width.
const SIDES: f32 = 34.0;
/// The least and the most width of a board's preview, in multiples of the text's size.
const PREVIEW_WIDTHS: [f32; 2] = [5.6, 9.0];

pub(crate) struct CardPainter<'a, 'b, 'w> {
    painter: &'a mut Painter<'b, 'w>,
    style: Style,
    /// The number of the next button, in the order of [`Card::buttons`].
    next_button: usize,
    /// The width of the column that has the card's text, in logical pixels.
    text_width: f32,
}

impl<'a, 'b, 'w> CardPainter<'a, 'b, 'w> {
    pub(crate) fn new(painter: &'a mut Painter<'b, 'w>) -> Self {
        Self { style: painter.style, painter, next_button: 0, text_width: 0.0 }
    }

    pub(crate) fn spawn(&mut self, dock: &mut ChildSpawnerCommands, card: &Card, width: f32, scrolling: Scrolling) {
        let (style, palette) = (self.style, self.style.palette);
        let gap = (GAP * style.text / 13.0).floor();
        let sheet = Node {
            padding: UiRect::vertical(px(gap)),
            border: UiRect::all(px(1)),
            border_radius: BorderRadius::all(px(palette.corner.max(5.0))),
            ..column(2.0)
        };
        let has_two_columns =
            width >= TWO_COLUMNS * style.text / 13.0 && !card.controls.is_empty() && !card.text.is_empty();
        self.text_width =
            width - (SIDES + if has_two_columns { CONTROLS_WIDTH + 20.0 } else { 0.0 }) * style.text / 13.0;
        let sides = Node { padding: UiRect::axes(self.padding(), px(3)), column_gap: px(20), ..column(gap) };
        let (body, controls, text) = if has_two_columns {
            let controls = Node { width: px(CONTROLS_WIDTH * style.text / 13.0), flex_shrink: 0.0, ..column(GAP) };

            (Node { flex_direction: FlexDirection::Row, ..sides.clone() }, controls, filling_column(GAP))
        } else {
            (sides.clone(), column(gap), column(gap))
        };
        let sheet = (Target::Card, sheet, BackgroundColor(palette.card), BorderColor::all(palette.card_edge));
        dock.spawn(sheet).with_children(|sheet| {
            self.spawn_title(sheet, card);
            if card.parts().next().is_some() {
                spawn_scroller(sheet, scrolling, style, |content| {
                    content.spawn(body).with_children(|body| {
                        for (node, parts) in [(controls, &card.controls), (text, &card.text)] {
                            if !parts.is_empty() {
                                body.spawn(node).with_children(|column| {
                                    parts.iter().for_each(|part| self.spawn_part(column, part))
                                });
                            }
                        }
                    });
                });
            }
            if !card.answers.is_empty() {
                let answers = Node { padding: sides.padding, ..row(JustifyContent::End) };
                self.spawn_row(sheet, answers, &card.answers, Node { min_width: px(84), ..default() });
            }
        });
    }

    fn padding(&self) -> Val {
        px((PADDING * self.style.text / 13.0).floor())
    }

    fn ink(&self, tone: Tone) -> Color {
        let palette = self.style.palette;
        match tone {
            Tone::Plain => palette.ink,
            Tone::Good => palette.praise,
            Tone::Bad => palette.complaint,
            Tone::Record => palette.gold,
        }
    }

    fn spawn_title(&mut self, sheet: &mut ChildSpawnerCommands, card: &Card) {
        let style = self.style;
        let padding =
            UiRect::new(self.padding(), if card.close.is_some() { px(3) } else { self.padding() }, px(0), px(0));
        // The buttons keep to the top, so that a title of two lines does not move them.
        let tall = Node { min_height: px(style.control), ..row(JustifyContent::Start) };
        sheet.spawn(Node { padding, align_items: AlignItems::Start, ..tall.clone() }).with_children(|line| {
            let shrinking = Node { flex_grow: 1.0, flex_shrink: 1.0, flex_basis: px(0), min_width: px(0), ..tall };
            line.spawn(shrinking).with_children(|name| {
                if card.tone == Tone::Record {
                    name.spawn(self.painter.icon(Icon::Star, style.text + 5.0, Color::WHITE));
                }
                let title = bold_label(self.painter.say(&card.title), (1.16 * style.text).round(), self.ink(card.tone));
                name.spawn((title, filling()));
            });
            // The title's button is the first for Tab, but the last in the row.
            let reversed = Node {
                flex_direction: FlexDirection::RowReverse,
                column_gap: style.whole(GAP),
                ..row(JustifyContent::Start)
            };
            let buttons = card.title_button.iter().chain(&card.back_button);
            self.spawn_row(line, reversed, buttons, Node { flex_shrink: 0.0, ..default() });
            if let Some(close) = &card.close {
                let (target, palette) = (Target::CardButton(card.buttons().count() - 1), style.palette);
                let is_hovered = self.painter.is_hovered(target);
                let node = Node { border_radius: style.small_corners(), ..sized(style.control, style.control) };
                let ground = BackgroundColor(if is_hovered { palette.button_hovered } else { Color::NONE });
                let cross = label(self.painter.say(&close.label), style.text + 2.0, palette.faint_ink);
                line.spawn((target, node, ground, self.painter.focus_ring(target), children![cross]));
            }
        });
    }

    fn spawn_button(&mut self, parent: &mut ChildSpawnerCommands, button: &PushButton, size: Node) {
        self.painter.spawn_button(parent, Target::CardButton(self.next_button), button, size);
        self.next_button += 1;
    }

    fn spawn_row<'c>(
        &mut self,
        parent: &mut ChildSpawnerCommands,
        row: Node,
        buttons: impl IntoIterator<Item = &'c PushButton>,
        size: Node,
    ) {
        parent.spawn(row).with_children(|row| {
            buttons.into_iter().for_each(|button| self.spawn_button(row, button, size.clone()));
        });
    }

    fn spawn_part(&mut self, parent: &mut ChildSpawnerCommands, part: &CardPart) {
        let (text, palette) = (self.style.text, self.style.palette);
        match part {
            CardPart::Sentences(sentences) => {
                _ = parent.spawn(self.painter.sentences(sentences, self.style.sentence_text(), palette.ink))
            }
            CardPart::SentencesWithButton(sentences, button) => {
                let words = self.painter.sentences(sentences, self.style.sentence_text(), palette.ink);
                parent.spawn(row(JustifyContent::Start)).with_children(|line| {
                    line.spawn((words, filling()));
                    self.spawn_button(line, button, Node { flex_shrink: 0.0, min_width: px(60), ..default() });
                });
            }
            CardPart::Line(line) => spawn_line(self.painter, parent, line),
            CardPart::Note(note) => _ = parent.spawn(self.painter.paragraph(note, text, palette.faint_ink)),
            CardPart::Score(score) => self.spawn_score(parent, score),
            CardPart::Buttons(buttons) => {
                let line = Node { column_gap: px(4), ..wrapping_row(JustifyContent::Start) };
                self.spawn_row(parent, line, buttons, Node { flex_grow: 1.0, ..default() });
            }
            CardPart::Link(button) => self.spawn_link(parent, button),
            CardPart::Tiles(buttons) => self.spawn_tiles(parent, buttons),
            CardPart::Progress(share) => _ = parent.spawn(progress_bar(*share, self.style)),
            CardPart::Race(lanes) => self.spawn_race(parent, lanes),
            CardPart::Boards(boards) => self.spawn_boards(parent, boards),
            CardPart::Values(values) => self.spawn_values(parent, values),
            CardPart::Timeline(timeline) => self.spawn_timeline(parent, timeline),
            CardPart::Legend(shape, meaning) => {
                let words = self.painter.paragraph(meaning, text, palette.ink);
                parent.spawn((row(JustifyContent::Start), children![self.mark(*shape), words]));
            }
        }
    }

    fn spawn_race(&self, parent: &mut ChildSpawnerCommands, lanes: &[Lane]) {
        let (style, palette) = (self.style, self.style.palette);
        let grid = Node {
            display: Display::Grid,
            grid_template_columns: vec![
                GridTrack::auto(),
                GridTrack::flex(1.0),
                GridTrack::minmax(MinTrackSizingFunction::Px(4.6 * style.text), MaxTrackSizingFunction::MaxContent),
            ],
            align_items: AlignItems::Center,
            column_gap: px(GAP),
            row_gap: px(2),
            ..default()
        };
        parent.spawn(grid).with_children(|race| {
            for (place, lane) in lanes.iter().enumerate() {
                let colour = lane.colour.unwrap_or(if place == 0 { palette.selection } else { palette.gold });
                let [name, value] =
                    [&lane.name, &lane.value].map(|text| self.painter.line(text, style.text, palette.ink));
                race.spawn(name);
                race.spawn((column(0.0), children![coloured_bar(lane.share, colour, style)]));
                race.spawn((Node { overflow: Overflow::clip_x(), ..row(JustifyContent::End) }, children![value]));
            }
        });
    }

    fn spawn_boards(&mut self, parent: &mut ChildSpawnerCommands, boards: &[BoardPreview]) {
        let (style, palette) = (self.style, self.style.palette);
        let [narrowest, widest] = PREVIEW_WIDTHS.map(|width| width * style.text);
        let columns = (self.text_width / (narrowest + 4.0 + GAP)).floor().clamp(1.0, boards.len().max(1) as f32);
        let share = ((self.text_width + GAP) / columns - 4.0 - GAP).floor();
        // Where there is room, the words stand beside each picture, which makes the card lower.
        let is_beside = share >= 2.0 * narrowest;
        let width = if is_beside { (share - narrowest - GAP).min(widest) } else { share.min(widest) }.floor();
        parent.spawn(Node { align_items: AlignItems::Start, ..wrapping_row(JustifyContent::Start) }).with_children(
            |row| {
                for BoardPreview { image, aspect, button, lines, .. } in boards {
                    let target = Target::CardButton(self.next_button);
                    self.next_button += 1;
                    let is_lit = button.is_on || self.painter.is_hovered(target);
                    let size = Vec2::new(*aspect, 1.0) * (width / aspect).min(width).min(narrowest);
                    let edge = Outline::new(
                        px(if is_lit { 2 } else { 1 }),
                        px(0),
                        if is_lit { palette.selection } else { palette.rule },
                    );
                    let picture =
                        (sized(size.x, size.y), ImageNode::new(image.clone()).with_mode(NodeImageMode::Stretch), edge);
                    let node = Node {
                        width: px(4.0 + if is_beside { share.min(2.0 * widest) } else { width }),
                        flex_direction: if is_beside { FlexDirection::Row } else { FlexDirection::Column },
                        column_gap: px(GAP),
                        padding: UiRect::all(px(2)),
                        overflow: Overflow::clip_x(),
                        ..column(1.0)
                    };
                    row.spawn((target, node, self.painter.focus_ring(target))).with_children(|preview| {
                        preview.spawn(picture);
                        preview.spawn(column(0.0)).with_children(|words| {
                            words.spawn(self.painter.bold_line(&button.label, style.text - 2.0, palette.ink));
                            for line in lines {
                                words.spawn(self.painter.line(line, style.text - 1.0, palette.faint_ink));
                            }
                        });
                    });
                }
            },
        );
    }

    /// The values stand in a grid, so that none moves as their digits change.
    fn spawn_values(&self, parent: &mut ChildSpawnerCommands, values: &[NamedValue]) {
        let (text, palette) = (self.style.text, self.style.palette);
        let grid = Node { flex_wrap: FlexWrap::Wrap, row_gap: px(2), column_gap: px(0), ..row(JustifyContent::Start) };
        // Four or five share one row, in which each takes the width that it needs.
        let (share, flex_grow) = if (4..=5).contains(&values.len()) { (auto(), 1.0) } else { (percent(33), 0.0) };
        parent.spawn(grid).with_children(|grid| {
            for NamedValue { name, value } in values {
                let name = self.painter.line(name, text - 2.0, palette.faint_ink);
                let value = self.painter.bold_line(value, text + 1.0, palette.ink);
                let cell = Node { width: share, flex_grow, overflow: Overflow::clip_x(), ..column(0.0) };
                grid.spawn((cell, children![name, value]));
            }
        });
    }

    fn spawn_link(&mut self, parent: &mut ChildSpawnerCommands, button: &PushButton) {
        let (style, target) = (self.style, Target::CardButton(self.next_button));
        let is_hovered = self.painter.is_hovered(target);
        let ink = match button.response {
            None => style.palette.disabled,
            Some(_) if is_hovered => style.palette.ink,
            Some(_) => style.palette.heading,
        };
        let padding = UiRect::vertical(px(if style.is_for_finger { 6 } else { 1 }));
        let node = Node { align_self: AlignSelf::Start, padding, flex_shrink: 0.0, ..default() };
        let words = (self.painter.line(&button.label, style.text, ink), Underline);
        parent.spawn((target, node, self.painter.focus_ring(target), children![words]));
        self.next_button += 1;
    }

    fn spawn_tiles(&mut self, parent: &mut ChildSpawnerCommands, buttons: &[PushButton]) {
        let spaced = Node { column_gap: px(3), row_gap: px(3), flex_grow: 1.0, ..default() };
        let tile = Node { flex_grow: 1.0, min_width: px(self.style.control + 2.0), ..default() };
        parent.spawn(Node { flex_wrap: FlexWrap::Wrap, flex_shrink: 0.0, ..spaced.clone() }).with_children(|rows| {
            for half in buttons.chunks(buttons.len().div_ceil(2)) {
                self.spawn_row(rows, spaced.clone(), half, tile.clone());
            }
        });
    }

    fn spawn_score(&mut self, parent: &mut ChildSpawnerCommands, score: &Score) {
        let (text, palette) = (self.style.text, self.style.palette);
        let line = Node {
            height: px((2.1 * text).round()),
            column_gap: px(8),
            overflow: Overflow::clip_x(),
            ..row(JustifyContent::Start)
        };
        parent.spawn(line).with_children(|line| {
            line.spawn(self.painter.bold_line(&score.figure, (1.65 * text).round(), palette.ink));
            let lowered = Node { margin: UiRect::top(px(0.45 * text)), ..default() };
            let remark = score.remark.as_ref().map_or(String::new(), |remark| self.painter.say(remark));
            let ink = if score.remark_tone == Tone::Plain { palette.faint_ink } else { self.ink(score.remark_tone) };
            line.spawn((label(remark, text, ink), TextLayout::no_wrap(), Node { flex_grow: 1.0, ..lowered.clone() }));
            if let Some(aside) = &score.aside {
                line.spawn((self.painter.line(aside, text - 2.0, palette.faint_ink), lowered));
            }
        });
    }

    fn mark(&mut self, shape: MarkShape) -> impl Bundle + use<> {
        let palette = self.style.palette;
        let (icon, colour) = match shape {
            MarkShape::Triangle => (Icon::Triangle, palette.complaint),
            MarkShape::Circle => (Icon::Circle, palette.heading),
            MarkShape::Square => (Icon::Square, palette.gold),
            MarkShape::Clock => (Icon::Clock, palette.ink),
        };
        self.painter.icon(icon, MARK, colour)
    }

    fn spawn_timeline(&mut self, parent: &mut ChildSpawnerCommands, timeline: &Timeline) {
        let (style, palette) = (self.style, self.style.palette);
        let centred_at = |share: f32, side: f32, bottom: f32| Node {
            left: percent(100.0 * share),
            bottom: px(bottom),
            margin: UiRect::left(px(-side / 2.0)),
            ..absolute()
        };
        let track = Node {
            height: px(0.85 * style.control + 4.0),
            flex_grow: 1.0,
            margin: UiRect::horizontal(px(6)),
            padding: UiRect::bottom(px(7)),
            justify_content: JustifyContent::End,
            ..column(0.0)
        };
        parent.spawn(row(JustifyContent::Start)).with_children(|line| {
            line.spawn((Target::Timeline(0), track)).with_children(|track| {
                track.spawn(progress_bar(timeline.share, style));
                for mark in &timeline.marks {
                    track.spawn((centred_at(mark.share, MARK, 17.0), children![self.mark(mark.shape)]));
                }
                let knob = (disc(12.0), BackgroundColor(palette.selection));
                track.spawn((centred_at(timeline.share, 12.0, 4.0), children![knob]));
            });
            // The caption has a fixed width, so that the track keeps its length as the digits change.
            let caption = Node {
                width: px(6.9 * style.text),
                margin: UiRect::top(px(0.3 * style.control - 2.0)),
                ..row(JustifyContent::End)
            };
            line.spawn((caption, children![self.painter.line(&timeline.caption, style.text - 1.0, palette.ink)]));
        });
    }
}
