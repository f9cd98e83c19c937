//! The translucent strip that marks a win, a loss or a pause.

use bevy::prelude::*;
use minefield::Millis;

use super::{geometry::Geometry, redrawn::Redrawn, screen::Screen, typeface::label};
use crate::{
    board::{GameState, Session},
    clock::Clock,
    records::{GameResult, Records},
    schedule::Step,
    texts::{Msg, Phrase, Texts},
};

/// A fast player's last clicks must not remove it unread.
const LEAST_SHOWN: Millis = 500;
const WON: Color = Color::srgba(0.0, 0.25, 0.05, 0.8);
const LOST: Color = Color::srgba(0.36, 0.0, 0.0, 0.8);
const PAUSED: Color = Color::srgba(0.03, 0.1, 0.3, 0.9);
const GOLD: Color = Color::srgb(1.0, 0.92, 0.3);
/// The least width of the strip, in logical pixels.
const NARROWEST: f32 = 144.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ending>()
        .add_observer(dismiss_banner)
        .add_systems(Update, (note_ending, draw_banner).chain().in_set(Step::Draw));
}

/// Sent on any click.
#[derive(Event)]
pub(crate) struct DismissBanner;

/// The latest game that has ended.
#[derive(Resource, Default)]
struct Ending {
    game: u64,
    since: Millis,
    is_record: bool,
    is_dismissed: bool,
}

#[derive(PartialEq)]
struct Banner {
    headline: String,
    detail: Option<String>,
    detail_colour: Color,
    background: Color,
    /// The board, in logical pixels.
    area: Rect,
    place: JustifyContent,
}

fn note_ending(session: Res<Session>, records: Res<Records>, clock: Res<Clock>, mut ending: ResMut<Ending>) {
    if let Some(result) = session.result.filter(|result| result.id != ending.game) {
        *ending =
            Ending { game: result.id, since: clock.now(), is_record: records.is_record(&result), is_dismissed: false };
    }
}

fn dismiss_banner(_: On<DismissBanner>, clock: Res<Clock>, mut ending: ResMut<Ending>) {
    ending.is_dismissed |= clock.now() - ending.since >= LEAST_SHOWN;
}

fn draw_banner(
    state: Res<State<GameState>>,
    session: Res<Session>,
    ending: Res<Ending>,
    texts: Res<Texts>,
    geometry: Res<Geometry>,
    screen: Res<Screen>,
    mut strip: Redrawn<Banner>,
) {
    let board = geometry.board.as_rect();
    let size = (board.size() / screen.scale).max(Vec2::X * NARROWEST);
    // Away from the last move, which is what the player wants to see.
    let ended_low = session.last_changed.is_some_and(|cell| 2 * cell.row >= session.game.size().rows());
    let banner = |headline: Phrase, detail: Option<Msg>, background| Banner {
        headline: texts.say(headline),
        detail: detail.map(|detail| texts.say(detail)),
        detail_colour: if detail == Some(Msg::BannerRecord) { GOLD } else { Color::WHITE },
        background,
        area: Rect::from_center_size(board.center() / screen.scale, size),
        place: if ended_low { JustifyContent::FlexStart } else { JustifyContent::FlexEnd },
    };
    let shown = match (state.get(), session.result.filter(|_| !ending.is_dismissed)) {
        (GameState::Won, Some(result)) => {
            let headline = Msg::BannerWon.phrase().nested("time", Phrase::seconds(result.time));
            Some(banner(headline, standing(&result, &ending), WON))
        }
        (GameState::Lost, Some(_)) => Some(banner(Msg::BannerLost.into(), None, LOST)),
        _ => session.game.is_paused().then(|| Banner {
            place: JustifyContent::Center,
            ..banner(Msg::BannerPaused.into(), Some(Msg::BannerResume), PAUSED)
        }),
    };
    strip.show(shown, spawn_banner);
}

fn standing(win: &GameResult, ending: &Ending) -> Option<Msg> {
    if win.practice { Some(Msg::BannerPractice) } else { ending.is_record.then_some(Msg::BannerRecord) }
}

fn spawn_banner(banner: &Banner, root: &mut EntityCommands) {
    let Banner { area, .. } = banner;
    let headline_size = (area.width().min(2.0 * area.height()) / 15.0).clamp(13.0, 20.0).round();
    let is_low = area.height() < 4.0 * headline_size;
    root.insert(Node {
        position_type: PositionType::Absolute,
        left: px(area.min.x),
        top: px(area.min.y),
        width: px(area.width()),
        height: px(area.height()),
        flex_direction: FlexDirection::Column,
        // On a board lower than the strip, it overflows upwards and so stays in the window.
        justify_content: if is_low { JustifyContent::FlexEnd } else { banner.place },
        ..default()
    });
    let strip =
        Node { flex_direction: FlexDirection::Column, flex_shrink: 0.0, padding: UiRect::vertical(px(3)), ..default() };
    let line = |text: &str, size, colour| {
        let shadow = TextShadow { offset: Vec2::ONE, color: Color::BLACK };
        (label(text.to_owned(), size, colour), TextLayout { justify: Justify::Center, ..default() }, shadow)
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
