//! Boards and positions as text. The desktop and the page each supply the clipboard.

use bevy::prelude::*;
use minefield::{
    Event as GameEvent,
    formats::{
        code::{self, SharedBoard},
        mine,
    },
};

use crate::{
    actions::{Action, Share},
    board::{Covers, NewGame, Play, Session},
    notices::Toast,
    texts::{Msg, Phrase},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SiteAddress>().add_observer(share).add_observer(play_pasted);
}

/// Where a link points. Empty on the desktop, which offers none.
#[derive(Resource, Default)]
pub(crate) struct SiteAddress(pub String);

#[derive(Event)]
pub(crate) struct CopyText {
    pub text: String,
    /// What to tell the player if it worked.
    pub confirmation: Phrase,
}

/// Asks for [`Pasted`].
#[derive(Event)]
pub(crate) struct PasteWanted;

#[derive(Event)]
pub(crate) struct Pasted(pub String);

fn share(action: On<Action>, session: Res<Session>, covers: Covers, site: Res<SiteAddress>, mut commands: Commands) {
    let prefix = match *action {
        Action::Share(Share::Code) => String::new(),
        Action::Share(Share::Link) => format!("{}?board=", site.0),
        Action::Share(Share::Position) => {
            let text = mine::write(&covers.position(session.game.size()));
            return commands.trigger(CopyText { text, confirmation: Msg::ToastCopied.into() });
        }
        Action::Share(Share::Paste) => return commands.trigger(PasteWanted),
        _ => return,
    };
    let Some(board) = &session.board else { return };
    let Some(text) = code::write(board).ok().map(|code| prefix + &code).filter(|text| text.len() <= code::MAX_LENGTH)
    else {
        commands.write_message(Toast(Msg::ShareTooBig.phrase().text("most", code::MAX_LENGTH)));
        return;
    };
    let gives_away = !session.game.phase().is_over() && !session.is_practice();
    commands.trigger(Play(GameEvent::Aid));
    commands.trigger(CopyText {
        text,
        confirmation: if gives_away { Msg::ToastCopiedLive } else { Msg::ToastCopied }.into(),
    });
}

fn play_pasted(pasted: On<Pasted>, session: Res<Session>, mut commands: Commands) {
    match read(&pasted.0) {
        Ok(board) => commands.trigger(NewGame::known(board, &session)),
        Err(reason) => _ = commands.write_message(Toast(reason)),
    }
}

/// Takes a code or a link.
pub(crate) fn read(text: &str) -> Result<SharedBoard, Phrase> {
    code::read(text).map_err(|error| match error {
        code::Error::Damaged => Msg::ShareDamaged.into(),
        code::Error::Newer => Msg::ShareNewer.into(),
        code::Error::TooLong => Msg::ShareTooLong.phrase().text("most", code::MAX_LENGTH),
        _ => Msg::ShareNotACode.into(),
    })
}
