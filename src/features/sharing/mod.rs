//! Copies and pastes boards and positions as text.

use bevy::prelude::*;
use minefield::{
    Event as GameEvent,
    formats::{
        code::{self, SharedBoard},
        mine,
    },
};

use crate::{
    app::{Action, Host, Launch, Msg, Phrase, PlatformRequest, TextPasted, Toast},
    board::{CellQuery, Play, Session},
    features::{
        analysis::{analyse_position, read_position},
        modes::play_imported_board,
        practice::{Aids, spending_try},
    },
    ui::{AddMenu, Item, Menu, Shortcut},
};

const MENU: Menu = Menu(Msg::ItemShare);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SiteAddress>()
        .add_menu_items(Menu::GAME, 22, || vec![Item::submenu(MENU)])
        .add_menu_items(MENU, 10, share_items)
        .add_observer(open_pasted_text);
}

/// Where a link points. It is empty on the desktop, which offers no link.
#[derive(Resource, Default)]
pub(crate) struct SiteAddress(pub String);

fn share_items(session: Res<Session>, site: Res<SiteAddress>, launch: Res<Launch>, aids: Aids) -> Vec<Item> {
    // The code gives the mines away, so in a game that goes on it is an aid.
    let can_copy = session.layout.is_some() && (aids.are_allowed() || session.game.phase().is_over());
    let copy = |label, prefix| Item::new(label, spending_try(Action::run_with(copy_board, prefix))).only_if(can_copy);
    let link = (launch.host != Host::Desktop).then(|| copy(Msg::ItemCopyLink, format!("{}?board=", site.0)));
    let others = [
        copy(Msg::ItemCopyCode, String::new()),
        Item::new(Msg::ItemCopyPosition, Action::run(copy_position)).only_if(!session.game.is_paused()),
        Item::new(Msg::ItemPaste, Action::trigger(PlatformRequest::Paste)).shortcut(Shortcut::Control('v')).new_group(),
    ];
    link.into_iter().chain(others).collect()
}

fn copy_position(session: Res<Session>, cells: CellQuery, mut commands: Commands) {
    let text = mine::write(&cells.as_seen(session.game.size()));
    commands.trigger(PlatformRequest::Copy { text, confirmation: Msg::ToastCopied.into() });
}

/// Copies the board's code after this prefix.
fn copy_board(In(prefix): In<String>, session: Res<Session>, mut commands: Commands) {
    let Some(board) = session.shared_board() else { return };
    let Some(text) = code::write(&board).ok().map(|code| prefix + &code).filter(|text| text.len() <= code::MAX_LENGTH)
    else {
        commands.write_message(Toast(Msg::ShareTooBig.phrase().text("most", code::MAX_LENGTH)));
        return;
    };
    let gives_away = !session.game.phase().is_over() && !session.is_practice();
    let confirmation = if gives_away { Msg::ToastCopiedLive } else { Msg::ToastCopied }.into();
    commands.trigger(Play(GameEvent::Aid));
    commands.trigger(PlatformRequest::Copy { text, confirmation });
}

fn open_pasted_text(pasted: On<TextPasted>, mut commands: Commands) {
    match (read_shared_board(&pasted.0), read_position(pasted.0.as_bytes())) {
        (Ok(board), _) => play_imported_board(board).perform(&mut commands),
        (_, Some(Ok(position))) => commands.run_system_cached_with(analyse_position, position),
        (_, Some(Err(reason))) | (Err(reason), None) => _ = commands.write_message(Toast(reason)),
    }
}

/// Reads a code or a link.
pub(crate) fn read_shared_board(text: &str) -> Result<SharedBoard, Phrase> {
    code::read(text).map_err(|error| match error {
        code::Error::Damaged => Msg::ShareDamaged.into(),
        code::Error::Newer => Msg::ShareNewer.into(),
        code::Error::TooLong => Msg::ShareTooLong.phrase().text("most", code::MAX_LENGTH),
        _ => Msg::ShareNotACode.into(),
    })
}
