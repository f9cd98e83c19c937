//! Shows and speaks a win or a loss, on entering its `GameState`.

use bevy::prelude::*;
use minefield::Millis;

use super::{finishing::ResultOnScreen, records::Records};
use crate::{
    app::{Clock, Msg, Phrase},
    board::{AddGameResource, GameOver, Outcome, has_just_ended},
    locale::Texts,
    speech::News,
    ui::{Banner, DismissBanner},
};

/// The banner stays at least this long, so that a fast player's last clicks do not remove it unread.
const LEAST_SHOWN: Millis = 500;
const WON: Color = Color::srgba(0.0, 0.25, 0.05, 0.8);
const LOST: Color = Color::srgba(0.36, 0.0, 0.0, 0.8);
const GOLD: Color = Color::srgb(1.0, 0.92, 0.3);

pub(super) fn plugin(app: &mut App) {
    app.add_game_resource::<EndBanner>()
        .add_systems(OnEnter(GameOver), (word_banner.run_if(has_just_ended), spawn_banner).chain())
        .add_observer(dismiss_banner);
}

#[derive(Resource, Default)]
struct EndBanner {
    /// It is `None` once the player has clicked the banner away.
    banner: Option<Banner>,
    since: Millis,
}

fn word_banner(
    result: ResultOnScreen,
    (records, clock, texts): (Res<Records>, Res<Clock>, Res<Texts>),
    mut end: ResMut<EndBanner>,
    mut news: MessageWriter<News>,
) {
    let Some(result) = result.get() else { return };
    let (has_won, is_record) = (result.outcome == Outcome::Won, records.is_record(&result));
    let victory = Msg::BannerWon.phrase().nested("time", Phrase::seconds(result.time));
    let remark = if result.practice { Some(Msg::BannerPractice) } else { is_record.then_some(Msg::BannerRecord) };
    let banner = Banner {
        headline: if has_won { victory } else { Msg::BannerLost.into() },
        detail: remark.filter(|_| has_won).map(Phrase::from),
        detail_colour: if is_record { GOLD } else { Color::WHITE },
        background: if has_won { WON } else { LOST },
        is_centred: false,
    };
    news.write_batch([&banner.headline].into_iter().chain(&banner.detail).map(|line| News(texts.say(line.clone()))));
    *end = EndBanner { banner: Some(banner), since: clock.now() };
}

fn spawn_banner(end: Res<EndBanner>, mut commands: Commands) {
    if let Some(banner) = &end.banner {
        commands.spawn((banner.clone(), DespawnOnExit(GameOver)));
    }
}

fn dismiss_banner(
    _: On<DismissBanner>,
    banner: Single<Entity, (With<Banner>, With<DespawnOnExit<GameOver>>)>,
    clock: Res<Clock>,
    mut end: ResMut<EndBanner>,
    mut commands: Commands,
) {
    if clock.now() - end.since >= LEAST_SHOWN {
        end.banner = None;
        commands.entity(*banner).despawn();
    }
}
