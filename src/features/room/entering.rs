//! The ways into a room: the menu, an invitation and the page's address. A stay that ends says why.

use bevy::prelude::*;
use minesweeper_protocol::{Destination, Invitation, Kind, Refusal, ServerAddress, Settings, client::StayEnding};

use super::{
    board::show_room,
    stay::{Stay, StayEnded, leave_room},
};
use crate::{
    app::{Action, Clock, Complaint, Launch, Msg, Phrase, PlatformRequest, Screen},
    features::server::{ChosenServer, Memberships, ServerInUse, Trouble},
    game::modes::NextGame,
    ui::{AddMenu, Dialog, Form, Item, Menu, Response, SettingRow, TextQuestion, close_all, leave_screen, open_screen},
};

const WINS_NEEDED: u8 = 3;
const MOST_BYTES: usize = 400;

pub(super) fn plugin(app: &mut App) {
    app.add_menu_items(Menu::GAME, 21, friends_item)
        .add_observer(explain_ending)
        .add_systems(PostStartup, enter_launched_room);
}

#[derive(Clone)]
pub(super) struct Way {
    pub server: ServerAddress,
    pub destination: Destination,
}

fn friends_item(stay: Option<Res<Stay>>, in_use: ServerInUse, screen: Res<State<Screen>>) -> Vec<Item> {
    let response = match (&stay, in_use.get()) {
        (Some(_), _) if *screen == Screen::Room => Response::StayAndDo(close_all().then(open_screen(Screen::Lobby))),
        (Some(_), _) => Response::StayAndDo(close_all().then(Action::run(show_room))),
        (None, Some(_)) => Response::StayAndDo(Action::run(make_room)),
        (None, None) => Dialog::new(no_server_form).into(),
    };
    vec![Item::new(Msg::ItemFriends, response).ticked(stay.is_some())]
}

/// The room starts with the size that the player has been playing, unless no room can have that.
fn make_room(in_use: ServerInUse, next: Res<NextGame>, mut commands: Commands) {
    let settings = |size| Settings { kind: Kind::Race, size, wins_needed: WINS_NEEDED };
    let destination = Destination::Create(settings(next.size).check().unwrap_or(settings(minefield::Size::EXPERT)));
    if let Some(server) = in_use.get().cloned() {
        enter(Way { server, destination }).perform(&mut commands);
    }
}

/// The action that shows the lobby while the server is being reached. A round in another room is given up at once.
pub(super) fn enter(way: Way) -> Action {
    let begin = |In(way): In<Way>, mut memberships: Memberships, clock: Res<Clock>, mut commands: Commands| {
        let mut stay = Stay::new(way.server, way.destination, &mut memberships, &clock);
        commands.queue(|world: &mut World| {
            stay.former = world.remove_resource::<Stay>().map(Box::new);
            world.insert_resource(stay);
        });
    };
    let leave = |stay: If<Res<Stay>>, mut commands: Commands| {
        if stay.seen().is_none() || stay.client.is_playing() {
            leave_room().perform(&mut commands);
        }
    };
    close_all().then(Action::run(leave)).then(Action::run_with(begin, way)).then(open_screen(Screen::Lobby))
}

fn enter_launched_room(launch: Res<Launch>, mut commands: Commands) {
    if let Some(code) = launch.room {
        accept_invitation(Invitation { server: launch.server.clone(), code }).perform(&mut commands);
    }
}

/// Finds a link to a room in a text, or else takes all of it as a code. Without its dash, any word could be a code.
pub(crate) fn find_invitation(text: &str) -> Option<Invitation> {
    let is_meant = |found: &Invitation| found.server.is_some() || text.trim().find('-') == Some(4);
    text.parse().ok().filter(is_meant)
}

pub(crate) fn accept_invitation(invitation: Invitation) -> Action {
    Action::run_with(ask_or_enter, invitation)
}

/// The player is asked before the game first connects to a host, and before it leaves another room.
fn ask_or_enter(
    In(Invitation { server, code }): In<Invitation>,
    (in_use, memberships, stay): (ServerInUse, Memberships, Option<Res<Stay>>),
    mut commands: Commands,
) {
    let Some(server) = server.or(stay.as_ref().map(|stay| stay.server.clone())).or(in_use.get().cloned()) else {
        return complain(Msg::RoomCodeNeedsServer).perform(&mut commands);
    };
    let is_known = in_use.get() == Some(&server) || memberships.knows(&server);
    let keeps_server = in_use.get().is_none().then_some(true);
    let way = Way { server, destination: Destination::Join(code) };
    match stay {
        Some(stay) if stay.server == way.server && stay.code() == Some(code) => {
            close_all().then(Action::run(show_room))
        }
        Some(stay) if stay.client.is_playing() => Dialog::with(consent_form, Consent { way, keeps_server }).show(),
        _ if is_known => enter(way),
        _ => Dialog::with(consent_form, Consent { way, keeps_server }).show(),
    }
    .perform(&mut commands);
}

#[derive(Clone)]
struct Consent {
    way: Way,
    /// Whether the server is to become the game's. It is `None` if the game has one.
    keeps_server: Option<bool>,
}

fn consent_form(In(consent): In<Consent>, stay: Option<Res<Stay>>) -> Form {
    let Consent { way, keeps_server } = consent.clone();
    let mut form = Form::new(Msg::RoomJoinTitle).text(Msg::RoomJoinHost.phrase().text("host", way.server.host()));
    if stay.is_some() {
        form = form.text(Msg::RoomJoinLeaves);
    }
    let mut join = enter(way.clone());
    if let Some(is_on) = keeps_server {
        let toggle = Dialog::with(consent_form, Consent { keeps_server: Some(!is_on), ..consent }).show();
        let SettingRow { name, explanation, buttons } =
            SettingRow::switch_by(Msg::RoomKeepServer, Msg::SettingServerWhy, is_on, toggle);
        form.add_row(name, explanation, buttons);
        join = Action::set(ChosenServer(is_on.then_some(way.server))).then(join);
    }
    form.buttons([(Msg::ButtonJoin, Response::StayAndDo(join)), (Msg::ButtonCancel, Response::Close)])
}

fn no_server_form() -> Form {
    let paste = Action::trigger(PlatformRequest::Paste).into();
    Form::new(Msg::RoomFriendsTitle).text(Msg::RoomNoServer).buttons([
        (Msg::ButtonPasteInvitation, paste),
        (Msg::ButtonTypeIt, invitation_question().into()),
        (Msg::ButtonCancel, Response::Close),
    ])
}

pub(super) fn invitation_question() -> TextQuestion {
    let (title, explanation) = (Msg::RoomFriendsTitle, Msg::RoomAskInvitation);
    TextQuestion { title, explanation, text: String::new(), most_bytes: MOST_BYTES, on_answer: take_typed }
}

/// A server's address makes a new room there.
fn take_typed(text: &str) -> Action {
    match (text.parse::<Invitation>(), text.parse::<ServerAddress>()) {
        (Ok(invitation), _) => accept_invitation(invitation),
        (_, Ok(server)) if text.contains(['.', ':']) => {
            Action::set(ChosenServer(Some(server))).then(Action::run(make_room))
        }
        _ => complain(Msg::RoomNotAnInvitation),
    }
}

fn complain(words: Msg) -> Action {
    Response::Visit(Dialog::with(|In(words): In<Msg>| Form::new(Msg::RoomFriendsTitle).text(words).okay(), words))
        .into()
}

fn explain_ending(ended: On<StayEnded>, stay: Res<Stay>, screen: Res<State<Screen>>, mut commands: Commands) {
    let is_in_view = matches!(**screen, Screen::Room | Screen::Lobby);
    if is_in_view && stay.former.is_none() {
        leave_screen().perform(&mut commands);
    }
    let trouble = match ended.0 {
        StayEnding::Left => return,
        StayEnding::Unreachable => Trouble::Unreachable,
        StayEnding::NotUnderstood => Trouble::NotUnderstood,
        StayEnding::Refused(refusal) => Trouble::Refused(refusal),
    };
    let reason = trouble.explain(&stay.server);
    if stay.former.is_some() {
        return Action::toast(reason).perform(&mut commands);
    }
    if !is_in_view {
        return commands.trigger(Complaint(Msg::RoomIsLeft.phrase().followed_by(reason)));
    }
    let way = Way { server: stay.server.clone(), destination: stay.code().map_or(stay.destination, Destination::Join) };
    let may_retry = trouble.is_temporary() || trouble == Trouble::Refused(Refusal::SeatTaken);
    Dialog::with(ending_form, (reason, may_retry.then_some(way))).show().perform(&mut commands);
}

fn ending_form(In((reason, retry)): In<(Phrase, Option<Way>)>) -> Form {
    let form = Form::new(Msg::RoomFriendsTitle).text(reason);
    match retry {
        Some(way) => {
            form.buttons([(Msg::ButtonTryAgain, Response::StayAndDo(enter(way))), (Msg::ButtonClose, Response::Close)])
        }
        None => form.okay(),
    }
}
