//! What choosing an item or a button does, and what the choices depend on.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    actions::{Action, Aid},
    board::{Deal, Region, Session},
    coach::{Advice, Aids},
    history::{Filter, Listing},
    keymap::{Slot, Usage},
    records::{Kind, Records},
    settings::Settings,
    statistics::Figures,
    texts::{Phrase, Texts},
    theme::{Look, Skin},
    view::Screen,
};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Menu {
    Game,
    Options,
    Coach,
    Help,
    NoGuess,
    Share,
    Files,
    Autoplay,
    NumberClick,
    Controls,
    Size,
    Theme,
    Sound,
    Language,
    /// It opens at the region, and has no title in the bar.
    Region(Region),
}

#[derive(Clone, PartialEq)]
pub(super) enum Dialog {
    Custom(CustomFields),
    BestTimes(Page),
    ConfirmReset(Page),
    ConfirmPractice(Aid),
    Statistics,
    History(HistoryPage),
    Name(String),
    HowToPlay,
    Keys(KeysPage),
    About,
    Notice(Phrase),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct HistoryPage {
    pub filter: Filter,
    /// The place of the first game listed.
    pub first: usize,
    pub shows_charts: bool,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct KeysPage {
    pub number: usize,
    /// The slot that the next key goes into.
    pub waiting: Option<Slot>,
    /// What came of the last key.
    pub outcome: Option<Phrase>,
}

/// The games that the history dialog shows, kept so that they are not sorted on every frame.
#[derive(Resource, Default)]
pub(super) struct Listed {
    pub filter: Option<Filter>,
    pub listing: Listing,
}

/// A list in the best times.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Page {
    Kind(Kind),
    Daily,
}

#[derive(Clone, PartialEq)]
pub(super) struct CustomFields {
    /// Columns, rows and mines, as typed.
    pub texts: [String; 3],
    pub complaint: Option<Phrase>,
}

#[derive(Clone, PartialEq)]
pub(super) enum Command {
    /// Closes whatever is open, and acts.
    Do(Action),
    /// Acts, and goes on to a dialog.
    DoAndShow(Action, Dialog),
    Show(Dialog),
    Submenu(Menu),
    Close,
}

#[derive(SystemParam)]
pub(super) struct Context<'w> {
    pub texts: Res<'w, Texts>,
    pub settings: Res<'w, Settings>,
    pub session: Res<'w, Session>,
    pub records: Res<'w, Records>,
    pub screen: Res<'w, Screen>,
    pub look: Res<'w, Look>,
    pub skin: Option<Res<'w, Skin>>,
    pub advice: Res<'w, Advice>,
    pub aids: Res<'w, Aids>,
    pub figures: Res<'w, Figures>,
    pub listing: Res<'w, Listed>,
}

impl Context<'_> {
    /// The list that the game on screen competes in.
    pub(super) fn page(&self) -> Page {
        let Session { game, mode, deal, .. } = &*self.session;
        if let Deal::Daily(_) = deal { Page::Daily } else { Page::Kind(Kind::new(game.size(), *mode, game.rules())) }
    }

    pub(super) fn key_for(&self, usage: Usage) -> Option<Phrase> {
        Phrase::key_for(usage, &self.settings, self.screen.host)
    }

    /// The first aid ever asks before it makes a game practice.
    pub(super) fn command(&self, action: Action) -> Command {
        match action {
            Action::Aid(aid) if !self.settings.knows_practice => Command::Show(Dialog::ConfirmPractice(aid)),
            _ => Command::Do(action),
        }
    }
}
