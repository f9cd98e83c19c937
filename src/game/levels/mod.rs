//! New, the three levels, and a board of any size.

mod custom;

use bevy::prelude::*;
use minefield::{Phase, Size};

pub(crate) use custom::dialog as size_dialog;

use crate::{
    app::{Action, AddSetting, Msg, Phrase, SettingChanged, Toast, switch},
    board::{Deal, LiveGame, Shown},
    game::modes::{Arrival, ChosenSize, Mode, NextGame, new_game_action, replacing_game, start_next_game},
    ui::{AddKeyActions, AddMenu, Item, KeyAction, KeyGroup, Menu},
};

pub(crate) const NEW_GAME_KEY: KeyAction = KeyAction::new("new-game", Msg::ButtonNewGame, "F2 n");
const BEGINNER_KEY: KeyAction = KeyAction::new("beginner", Msg::LevelBeginner, "F5 1");
const INTERMEDIATE_KEY: KeyAction = KeyAction::new("intermediate", Msg::LevelIntermediate, "F6 2");
const EXPERT_KEY: KeyAction = KeyAction::new("expert", Msg::LevelExpert, "F7 3");

pub(super) fn plugin(app: &mut App) {
    app.add_setting::<SmallBeginner>()
        .add_key_actions(KeyGroup::GAME, &[NEW_GAME_KEY, BEGINNER_KEY, INTERMEDIATE_KEY, EXPERT_KEY])
        .add_menu_items(Menu::GAME, 10, level_items)
        .add_observer(resize_beginner);
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Level {
    Beginner,
    Intermediate,
    Expert,
    Custom,
}

impl Level {
    pub(crate) fn of(size: Size) -> Self {
        match size {
            Size::BEGINNER | Size::RANKED_BEGINNER => Self::Beginner,
            Size::INTERMEDIATE => Self::Intermediate,
            Size::EXPERT => Self::Expert,
            _ => Self::Custom,
        }
    }

    pub(crate) fn name(self) -> Msg {
        match self {
            Self::Beginner => Msg::LevelBeginner,
            Self::Intermediate => Msg::LevelIntermediate,
            Self::Expert => Msg::LevelExpert,
            Self::Custom => Msg::LevelCustom,
        }
    }
}

/// A short name that tells a size from every other.
pub(crate) fn size_name(size: Size) -> Phrase {
    match Level::of(size) {
        Level::Custom => Phrase::verbatim(format!("{}×{}/{}", size.columns(), size.rows(), size.mines())),
        _ if size == Size::RANKED_BEGINNER => Msg::LevelSmallBeginner.into(),
        level => level.name().into(),
    }
}

switch! {
    /// Beginner is 8 × 8, as in the rankings.
    pub(crate) struct SmallBeginner, stored as "small-beginner", default false
}

impl SmallBeginner {
    /// The sizes of Beginner, Intermediate and Expert.
    pub(crate) fn sizes(self) -> [Size; 3] {
        [if self.0 { Size::RANKED_BEGINNER } else { Size::BEGINNER }, Size::INTERMEDIATE, Size::EXPERT]
    }
}

fn level_items(next: Res<NextGame>, mode: Shown<&Mode>, small_beginner: Res<SmallBeginner>) -> Vec<Item> {
    let sizes = small_beginner.sizes();
    let level = |label, size| Item::new(label, size_action(size)).ticked(next.size == size && mode.date().is_none());
    vec![
        Item::new(Msg::ItemNew, new_game_action()).key(NEW_GAME_KEY),
        level(Msg::ItemBeginner, sizes[0]).key(BEGINNER_KEY).new_group(),
        level(Msg::ItemIntermediate, sizes[1]).key(INTERMEDIATE_KEY),
        level(Msg::ItemExpert, sizes[2]).key(EXPERT_KEY),
        Item::new(Msg::ItemCustom, size_dialog(Msg::CustomTitle, next.size, size_action))
            .ticked(!sizes.contains(&next.size)),
    ]
}

fn size_action(size: Size) -> Action {
    replacing_game(Arrival::Asked, Action::run_with(choose_size, size))
}

fn choose_size(In(size): In<Size>, mut chosen: ResMut<ChosenSize>, mut next: ResMut<NextGame>, mut commands: Commands) {
    (chosen.0, next.size) = (size, size);
    commands.run_system_cached(start_next_game);
}

/// A player who is at Beginner stays there when its size changes.
fn resize_beginner(
    _: On<SettingChanged<SmallBeginner>>,
    small_beginner: Res<SmallBeginner>,
    game: Option<Shown<LiveGame>>,
    (mut chosen, mut next): (ResMut<ChosenSize>, ResMut<NextGame>),
    mut commands: Commands,
) {
    let (old, new) = (SmallBeginner(!small_beginner.0).sizes()[0], small_beginner.sizes()[0]);
    if chosen.0 == old {
        chosen.0 = new;
    }
    if next.size != old {
        return;
    }
    next.size = new;
    match game.map(|game| (game.phase(), game.deal)) {
        Some((Phase::Ready, Deal::Random)) => commands.run_system_cached(start_next_game),
        Some((Phase::Ready, _)) => {}
        _ => _ = commands.write_message(Toast(Msg::ToastNextGame.into())),
    }
}
