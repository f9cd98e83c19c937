//! The translucent strip that marks a win, a loss or a pause.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::Millis;

use super::{extra_room::ExtraRoom, geometry::Geometry, redrawn::Redrawn, screen::Screen, typeface::label};
use crate::{
    board::{GameState, Session},
    clock::Clock,
    keymap::Usage,
    launch::Host,
    records::{GameResult, Records},
    schedule::Step,
    settings::Settings,
    texts::{Msg, Phrase, Texts},
    theme::Look,
};

/// A fast player's last clicks must not remove it unread.
const LEAST_SHOWN: Millis = 500;
const WON: Color = Color::srgba(0.0, 0.25, 0.05, 0.8);
const LOST: Color = Color::srgba(0.36, 0.0, 0.0, 0.8);
const PAUSED: Color = Color::srgba(0.03, 0.1, 0.3, 0.9);
const GOLD: Color = Color::srgb(1.0, 0.92, 0.3);
// Logical pixels.
const NARROWEST: f32 = 144.0;
const LOWEST_BOARD: f32 = 100.0;
const TWO_LINES: f32 = 42.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ending>()
        .add_observer(dismiss_banner)
        .add_systems(Update, (note_ending, draw_banner).chain().in_set(Step::Draw));
}

/// Sent on any click, touch or key on the board.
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
    (settings, look): (Res<Settings>, Res<Look>),
    mut strip: Strip,
) {
    // Away from the last move, which is what the player wants to see.
    let middle = strip.geometry.viewport.center().y;
    let ended_low = session.last_played().is_some_and(|cell| strip.geometry.cell(cell).center().y > middle);
    let banner = |headline: Phrase, detail: Option<Phrase>, background: Color| Banner {
        headline: texts.say(headline),
        detail_colour: if *state.get() == GameState::Won && ending.is_record { GOLD } else { Color::WHITE },
        detail: detail.map(|detail| texts.say(detail)),
        background: background.with_alpha(background.alpha().max(look.palette.banner)),
        place: if ended_low { JustifyContent::FlexStart } else { JustifyContent::FlexEnd },
    };
    let resume = || match Phrase::key_for(Usage::Pause, &settings, strip.screen.host) {
        _ if strip.screen.host == Host::Handheld => Some(Msg::BannerResumeTap.into()),
        key => key.map(|key| Msg::BannerResume.phrase().nested("key", key)),
    };
    let shown = match (state.get(), session.result.filter(|_| !ending.is_dismissed)) {
        (GameState::Won, Some(result)) => Some(banner(victory(&result), standing(&result, ending.is_record), WON)),
        (GameState::Lost, Some(_)) => Some(banner(Msg::BannerLost.into(), None, LOST)),
        _ => session
            .game
            .is_paused()
            .then(|| Banner { place: JustifyContent::Center, ..banner(Msg::BannerPaused.into(), resume(), PAUSED) }),
    };
    strip.show(shown);
}

pub(crate) fn victory(win: &GameResult) -> Phrase {
    Msg::BannerWon.phrase().nested("time", Phrase::seconds(win.time))
}

pub(crate) fn standing(win: &GameResult, is_record: bool) -> Option<Phrase> {
    if win.practice { Some(Msg::BannerPractice.into()) } else { is_record.then(|| Msg::BannerRecord.into()) }
}

#[derive(SystemParam)]
struct Strip<'w, 's> {
    geometry: Res<'w, Geometry>,
    screen: Res<'w, Screen>,
    room: ResMut<'w, ExtraRoom>,
    drawn: Redrawn<'w, 's, (Banner, Rect)>,
}

impl Strip<'_, '_> {
    /// It lies on the board or, where it would hide most of that, under the frame.
    fn show(&mut self, banner: Option<Banner>) {
        let (scale, frame, board) = (self.screen.scale, self.geometry.frame, self.geometry.viewport);
        let mut area =
            Rect::from_center_size(board.as_rect().center(), board.size().as_vec2().max(Vec2::X * NARROWEST * scale));
        let mut room = IVec2::ZERO;
        if banner.is_some() && area.height() < LOWEST_BOARD * scale {
            room = frame.max + IVec2::Y * (TWO_LINES * scale) as i32;
            area = IRect::new(frame.min.x, frame.max.y, room.x, room.y).as_rect();
        }
        self.room.for_banner = room;
        let area = Rect::from_corners(area.min / scale, area.max / scale);
        // The coach's panel has the same place under a low board, and says more.
        let banner = banner.filter(|_| room == IVec2::ZERO || self.room.for_advice == IVec2::ZERO);
        self.drawn.show(banner.map(|banner| (banner, area)), |(banner, area), root| spawn_banner(banner, *area, root));
    }
}

fn spawn_banner(banner: &Banner, area: Rect, root: &mut EntityCommands) {
    let headline_size = (area.width().min(area.height()) / 15.0).clamp(13.0, 20.0).round();
    let is_apart = area.height() < TWO_LINES + 1.0;
    root.insert(Node {
        position_type: PositionType::Absolute,
        left: px(area.min.x),
        top: px(area.min.y),
        width: px(area.width()),
        height: px(area.height()),
        flex_direction: FlexDirection::Column,
        justify_content: banner.place,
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
