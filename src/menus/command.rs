//! What choosing an item or a button does, and what the choices depend on.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    actions::Action,
    board::Session,
    records::{Kind, Records},
    settings::Settings,
    texts::{Phrase, Texts},
    view::Screen,
};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Menu {
    Game,
    Options,
    Help,
    NumberClick,
    LongPress,
    Zoom,
    Language,
}

#[derive(Clone, PartialEq)]
pub(super) enum Dialog {
    Custom(CustomFields),
    BestTimes(Kind),
    ConfirmReset(Kind),
    HowToPlay,
    About,
    Notice(Phrase),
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
}

impl Context<'_> {
    /// The kind of board being played.
    pub(super) fn kind(&self) -> Kind {
        Kind { size: self.session.game.size(), first_click: self.session.game.rules().first_click }
    }
}
