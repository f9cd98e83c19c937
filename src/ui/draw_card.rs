//! Draws the card: under the frame or, where there is no room, over the board and away from what is lit.

use bevy::prelude::*;

use super::{
    card::{Cards, Progress, TimelineMark},
    overlay::Overlay,
    style::{Style, Styles},
    targets::{Target, Targets},
    widgets::{ButtonLook, button},
};
use crate::{
    app::{Alarm, AppSystems},
    board_view::Highlights,
    drawing::{LINE_HEIGHT, Redrawn, label},
    layout::{ExtraRoom, Geometry, Room},
    locale::Texts,
};

/// In a page the panel may be wider than a small board, up to this many logical pixels.
const ROOMY: f32 = 380.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_card.pipe(draw_card).in_set(AppSystems::Draw));
}

#[derive(PartialEq)]
struct Panel {
    text: String,
    progress: Option<Progress>,
    offers: Vec<String>,
    pressed: Option<usize>,
    /// In logical pixels. The height follows from the text.
    area: Rect,
    style: Style,
}

/// Returns the panel's area, in physical pixels.
fn place_card(
    (room, cards): (Res<Room>, Res<Cards>),
    geometry: Res<Geometry>,
    highlights: Res<Highlights>,
    window: Single<&Window>,
    targets: Targets,
    mut extra: ResMut<ExtraRoom>,
    mut last_frame: Local<IRect>,
) -> Option<IRect> {
    let (frame, is_shown) = (geometry.frame, cards.shown().is_some());
    let height = targets.area(Target::Card).map_or(0, |panel| panel.height().ceil() as i32);
    // The window must not move to make room, for that would move the board.
    let fits_under = frame.max.y + height <= room.room_below(&window);
    // It only grows while the panel shows, or the window would jump from one sentence to the next.
    let kept = if std::mem::replace(&mut *last_frame, frame) == frame { extra.for_card } else { IVec2::ZERO };
    extra.for_card = match is_shown {
        true if fits_under => kept.max(IVec2::Y * (frame.max.y + height)),
        true => kept,
        false => IVec2::ZERO,
    };
    let is_top_free = match (highlights.first_cell().map(|cell| geometry.cell(cell)), geometry.minimap) {
        (lit, Some(_)) => lit.is_none_or(|cell| cell.min.y > geometry.viewport.min.y + height),
        (lit, None) => lit.is_some_and(|cell| cell.center().y > geometry.viewport.center().y),
    };
    let top = match (fits_under, is_top_free) {
        (true, _) => frame.max.y,
        (false, true) => geometry.viewport.min.y,
        (false, false) => (room.room_below(&window).min(window.physical_height() as i32) - height).max(frame.min.y),
    };
    let roomy = if room.is_snug { 0 } else { room.size().x.min((ROOMY * room.scale) as i32) };
    let width = frame.width().max(roomy);
    let left = frame.center().x - width / 2;
    is_shown.then(|| IRect::new(left, top, left + width, top + height))
}

fn draw_card(
    In(area): In<Option<IRect>>,
    (styles, texts, cards): (Styles, Res<Texts>, Res<Cards>),
    overlay: Res<Overlay>,
    mut drawn: Redrawn<Panel>,
    mut alarm: ResMut<Alarm>,
) {
    let scale = styles.room.scale;
    let panel = area.zip(cards.shown()).map(|(area, card)| Panel {
        text: texts.paragraph(&card.sentences),
        progress: card.progress.clone(),
        offers: card.buttons.iter().map(|button| texts.say(button.label)).collect(),
        pressed: overlay.pressed_card_button,
        area: Rect::from_corners(area.min.as_vec2() / scale, area.max.as_vec2() / scale),
        style: styles.fixed(),
    });
    // Its place depends on its height, which comes from the last layout.
    if drawn.show(panel, Panel::spawn) {
        alarm.wake_at_once();
    }
}

impl Panel {
    fn has_timeline(&self) -> bool {
        matches!(self.progress, Some(Progress::Timeline { .. }))
    }

    /// Each kind of mark has a height of its own as well as a colour.
    fn spawn_progress(&self, sheet: &mut ChildSpawnerCommands, progress: &Progress) {
        let (progress, marks) = match progress {
            Progress::Bar(share) => (share, &[][..]),
            Progress::Timeline { share, marks, .. } => (share, &marks[..]),
        };
        let height = if self.has_timeline() { 0.7 * self.style.control } else { 8.0 };
        let track = Node { height: px(height), min_width: px(120), flex_shrink: 0.0, ..default() };
        let done = (
            Node { width: percent(100.0 * progress), ..default() },
            BackgroundColor(self.style.palette.selection.mix(&self.style.palette.paper, 0.45)),
        );
        let mut track = sheet.spawn((
            Target::Timeline(0),
            track,
            BackgroundColor(self.style.palette.rule.mix(&self.style.palette.paper, 0.6)),
            children![done],
        ));
        for mark in marks {
            let (share, top, height, colour) = match mark {
                TimelineMark::Tall(share) => (share, 0, 100, self.style.palette.complaint),
                TimelineMark::Low(share) => (share, 50, 50, self.style.palette.heading),
                TimelineMark::High(share) => (share, 0, 40, self.style.palette.ink),
            };
            let place = Node {
                position_type: PositionType::Absolute,
                left: percent(99.0 * share),
                top: percent(top),
                ..default()
            };
            track.with_child((Node { width: px(3), height: percent(height), ..place }, BackgroundColor(colour)));
        }
    }

    fn spawn(&self, root: &mut EntityCommands) {
        let sheet = Node {
            position_type: PositionType::Absolute,
            left: px(self.area.min.x),
            top: px(self.area.min.y),
            width: px(self.area.width()),
            // On a wide board the buttons stand beside the text.
            flex_direction: if self.area.width() > 1.5 * ROOMY && !self.has_timeline() {
                FlexDirection::Row
            } else {
                FlexDirection::Column
            },
            padding: UiRect::axes(px(8), px(6)),
            border: UiRect::all(px(1)),
            row_gap: px(4),
            column_gap: px(12),
            ..default()
        };
        // Room for a few lines, so that the buttons seldom move from one stage of a hint to the next.
        let lines = if sheet.flex_direction == FlexDirection::Row { 2.0 } else { 3.0 };
        let words = Node {
            flex_direction: FlexDirection::Column,
            flex_grow: 1.0,
            min_width: px(0),
            min_height: px((lines * LINE_HEIGHT * self.style.text).ceil()),
            row_gap: px(4),
            ..default()
        };
        let buttons = Node {
            flex_shrink: 0.0,
            flex_wrap: if self.has_timeline() { FlexWrap::Wrap } else { FlexWrap::NoWrap },
            justify_content: JustifyContent::FlexEnd,
            column_gap: px(6),
            row_gap: px(4),
            ..default()
        };
        root.insert((
            Target::Card,
            sheet,
            BackgroundColor(self.style.palette.note),
            BorderColor::all(self.style.palette.rule),
            GlobalZIndex(1),
        ));
        root.with_children(|sheet| {
            sheet.spawn(words).with_children(|words| {
                words.spawn(label(self.text.clone(), self.style.text, self.style.palette.ink));
            });
            if let Some(progress) = &self.progress {
                self.spawn_progress(sheet, progress);
            }
            sheet.spawn(buttons).with_children(|row| {
                for (index, name) in self.offers.iter().enumerate() {
                    let look = if self.pressed == Some(index) { ButtonLook::Pressed } else { ButtonLook::Plain };
                    // Only on the narrowest boards do they have to shrink.
                    let size = Node {
                        min_width: px((self.area.width() / 4.0).min(if self.has_timeline() { 50.0 } else { 72.0 })),
                        flex_shrink: 0.0,
                        ..default()
                    };
                    row.spawn((Target::CardButton(index), button(name.clone(), look, self.style, size)));
                }
            });
        });
    }
}
