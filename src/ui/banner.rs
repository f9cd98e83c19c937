//! Draws a [`Banner`]: the translucent strip that marks a win, a loss or a pause.

use bevy::prelude::*;

use crate::{
    app::{AppSystems, Phrase},
    board::Session,
    drawing::{Redrawn, label},
    layout::{ExtraRoom, Geometry, Room},
    locale::Texts,
    theme::Look,
};

// These lengths are in logical pixels.
const NARROWEST: f32 = 144.0;
const LOWEST_BOARD: f32 = 100.0;
const TWO_LINES: f32 = 42.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_banner.in_set(AppSystems::Draw));
}

/// It is triggered by any click, touch or key on the board.
#[derive(Event)]
pub(crate) struct DismissBanner;

/// The banner shows for as long as an entity has this component.
#[derive(Component, Clone, PartialEq)]
pub(crate) struct Banner {
    pub headline: Phrase,
    pub detail: Option<Phrase>,
    pub detail_colour: Color,
    pub background: Color,
    pub is_centred: bool,
}

/// The banner lies on the board or, where it would hide most of that, under the frame.
fn draw_banner(
    banners: Query<&Banner>,
    session: Res<Session>,
    geometry: Res<Geometry>,
    (room, texts, look): (Res<Room>, Res<Texts>, Res<Look>),
    mut extra: ResMut<ExtraRoom>,
    mut drawn: Redrawn<(Banner, Rect, JustifyContent)>,
) {
    let (banner, scale, frame, board) = (banners.iter().next(), room.scale, geometry.frame, geometry.viewport);
    let mut area =
        Rect::from_center_size(board.as_rect().center(), board.size().as_vec2().max(Vec2::X * NARROWEST * scale));
    extra.for_banner = IVec2::ZERO;
    if banner.is_some() && area.height() < LOWEST_BOARD * scale {
        extra.for_banner = frame.max + IVec2::Y * (TWO_LINES * scale) as i32;
        area = IRect::new(frame.min.x, frame.max.y, extra.for_banner.x, extra.for_banner.y).as_rect();
    }
    let area = Rect::from_corners(area.min / scale, area.max / scale);
    // The card has the same place under a low board, and says more.
    let banner = banner.filter(|_| extra.for_banner == IVec2::ZERO || extra.for_card == IVec2::ZERO);
    // It keeps away from the last move, which is what the player wants to see.
    let ended_low = session.last_played().is_some_and(|cell| geometry.cell(cell).center().y > board.center().y);
    let shown = banner.map(|banner| {
        let background = banner.background.with_alpha(banner.background.alpha().max(look.palette.banner));
        let place = match (banner.is_centred, ended_low) {
            (true, _) => JustifyContent::Center,
            (false, true) => JustifyContent::FlexStart,
            (false, false) => JustifyContent::FlexEnd,
        };
        (Banner { background, ..banner.clone() }, area, place)
    });
    drawn.show(shown, |(banner, area, place), root| spawn_banner(banner, *area, *place, &texts, root));
}

fn spawn_banner(banner: &Banner, area: Rect, place: JustifyContent, texts: &Texts, root: &mut EntityCommands) {
    let headline_size = (area.width().min(area.height()) / 15.0).clamp(13.0, 20.0).round();
    let is_apart = area.height() < TWO_LINES + 1.0;
    root.insert(Node {
        position_type: PositionType::Absolute,
        left: px(area.min.x),
        top: px(area.min.y),
        width: px(area.width()),
        height: px(area.height()),
        flex_direction: FlexDirection::Column,
        justify_content: place,
        ..default()
    });
    let strip = Node {
        flex_direction: FlexDirection::Column,
        flex_shrink: 0.0,
        flex_grow: f32::from(is_apart),
        justify_content: JustifyContent::Center,
        padding: UiRect::vertical(px(3)),
        ..default()
    };
    let line = |text: &Phrase, size, colour| {
        let shadow = TextShadow { offset: Vec2::ONE, color: Color::BLACK };
        (label(texts.say(text.clone()), size, colour), TextLayout { justify: Justify::Center, ..default() }, shadow)
    };
    root.with_children(|root| {
        root.spawn((strip, BackgroundColor(banner.background))).with_children(|strip| {
            strip.spawn(line(&banner.headline, headline_size, Color::WHITE));
            if let Some(detail) = &banner.detail {
                strip.spawn(line(detail, (headline_size * 0.8).round().max(12.0), banner.detail_colour));
            }
        });
    });
}
