//! Pausing by key or from the menu, and the banner over a paused game.

use bevy::prelude::*;
use minefield::{Event as GameEvent, Phase};

use crate::{
    app::{Action, AppSystems, Host, Launch, Msg},
    board::{Play, Session},
    drawing::Redrawn,
    ui::{AddKeyActions, AddMenu, Banner, Item, KeyAction, KeyGroup, Keys, Menu},
};

const PAUSE_KEY: KeyAction = KeyAction::new("pause", Msg::HelpPause, "p");
const BACKGROUND: Color = Color::srgba(0.03, 0.1, 0.3, 0.9);

pub(super) fn plugin(app: &mut App) {
    app.add_key_actions(KeyGroup::GAME, &[PAUSE_KEY])
        .add_menu_items(Menu::GAME, 30, pause_item)
        .add_systems(Update, show_banner.in_set(AppSystems::Describe));
}

fn pause_item(session: Res<Session>) -> Vec<Item> {
    let is_paused = session.game.is_paused();
    let toggle = Action::trigger(Play(if is_paused { GameEvent::Resume } else { GameEvent::Pause }));
    let applies = session.game.phase() == Phase::Playing && session.is_players();
    vec![Item::new(Msg::ItemPause, toggle).key(PAUSE_KEY).ticked(is_paused).only_if(applies).new_group()]
}

fn show_banner(session: Res<Session>, keys: Keys, launch: Res<Launch>, mut banner: Redrawn<Banner>) {
    let shown = session.game.is_paused().then(|| Banner {
        headline: Msg::BannerPaused.into(),
        detail: match launch.host {
            Host::Handheld => Some(Msg::BannerResumeTap.into()),
            _ => keys.name_for(PAUSE_KEY).map(|key| Msg::BannerResume.phrase().nested("key", key)),
        },
        detail_colour: Color::WHITE,
        background: BACKGROUND,
        is_centred: true,
    });
    banner.show(shown, |banner, root| _ = root.insert(banner.clone()));
}
