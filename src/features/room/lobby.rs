//! The lobby: the invitation, who is there, and what the host has chosen to play.

use bevy::prelude::*;
use minefield::Size;
use minesweeper_protocol::{Destination, Kind, Member, Request, Role, Settings, limits};

use super::{
    board::{mode_of, show_room},
    entering::invitation_question,
    standings::describe_racer,
    stay::{SeenRoom, SeenRound, Stay, ask_room, copy_invitation, leave_room},
};
use crate::{
    app::{Action, Msg, Phrase, Screen},
    game::{
        levels::{SmallBeginner, level_dialog, size_name},
        player_name::PlayerName,
    },
    ui::{
        AddScreenForm, Block, ButtonKind, Confirmation, Dialog, Form, Item, Panel, PushButton, Response, ScreenSpace,
        TableCell, TableRow, leave_screen, open_screen,
    },
};

const WINS: [u8; 5] = [1, 2, 3, 5, limits::WINS_NEEDED];

pub(super) fn plugin(app: &mut App) {
    app.add_screen_form(Screen::Lobby, Dialog::new(lobby_form));
}

/// Back keeps the seat, so that a player can play alone while they wait.
fn go_back(stay: Option<Res<Stay>>, mut commands: Commands) {
    match stay.as_ref().map(|stay| (stay.seen(), stay.round())) {
        Some((None, _)) => leave_room(),
        Some((_, Some(round))) if round.own().is_some() || round.is_under_way() => Action::run(show_room),
        _ => leave_screen(),
    }
    .perform(&mut commands);
}

/// The buttons that are always there come first, so that the focus stays on one while players come and go.
fn lobby_form(
    stay: Option<Res<Stay>>,
    space: ScreenSpace,
    name: Res<PlayerName>,
    small_beginner: Res<SmallBeginner>,
) -> Form {
    let mut form = Form::for_screen(Msg::RoomFriendsTitle, Action::run(go_back));
    let Some(stay) = stay else { return form.choices_only() };
    let seen = stay.seen();
    // The focus starts on the first control after Back, which is Ready for a guest, and the invitation for the host.
    form.wanted_focus = Some(form.controls.len());
    let is_guest = matches!(stay.destination, Destination::Join(_));
    let add_own = |form: &mut Form, seen| own_buttons(seen, &name).map(|button| form.add_button(button));
    let own = seen.filter(|_| is_guest).map(|seen| add_own(&mut form, seen));
    let invitation = invitation_panel(&mut form, &stay, seen);
    form.filters = vec![form.add_button(PushButton::staying(Msg::ButtonLeaveRoom, leave_room()))];
    let Some(seen) = seen else { return form.block(Block::Panels(vec![invitation])).choices_only() };
    let own = own.unwrap_or_else(|| add_own(&mut form, seen));
    let game =
        if seen.is_host() { hosts_panel(&mut form, seen, *small_beginner) } else { guests_panel(seen.room.settings) };
    let players = players_panel(&mut form, seen, stay.round(), own.into());
    let rows = match space.is_narrow() {
        true => vec![vec![invitation], vec![players], vec![game]],
        false if space.is_low() => vec![vec![invitation, players], vec![game]],
        false => vec![vec![invitation, game], vec![players]],
    };
    form.blocks = rows.into_iter().map(Block::Panels).collect();
    form.choices_only()
}

fn invitation_panel(form: &mut Form, stay: &Stay, seen: Option<SeenRoom>) -> Panel {
    let blocks = match seen.and(stay.invitation()) {
        None => vec![Block::Text(Msg::RoomConnecting.phrase().text("host", stay.server.host()))],
        Some(invitation) => vec![
            Block::Headline(Phrase::verbatim(invitation.code)),
            Block::Aside(Phrase::verbatim(&invitation)),
            Block::Text(if stay.server.is_only_local() { Msg::RoomOnlyLocal } else { Msg::RoomInviteHow }.into()),
        ],
    };
    let copy = PushButton::staying(Msg::ButtonCopyInvitation, copy_invitation()).only_if(seen.is_some());
    let copy = if seen.is_some_and(|seen| seen.room.members.len() == 1) { copy.main() } else { copy };
    let buttons = [copy, PushButton::new(Msg::ButtonJoinOther, invitation_question())];
    Panel::new(Msg::RoomTitle, blocks, buttons.map(|button| form.add_button(button)).into())
}

/// The button that asks for the next round, or takes that back.
pub(super) fn ready_button(seen: SeenRoom) -> PushButton {
    match (seen.me.is_ready, seen.room.champion) {
        (true, _) => PushButton::staying(Msg::ButtonCancel, ask_room(Request::NotReady)),
        (false, Some(_)) => PushButton::staying(Msg::ButtonRematch, ask_room(Request::Ready)).main(),
        (false, None) => PushButton::staying(Msg::ButtonReady, ask_room(Request::Ready)).main(),
    }
}

fn own_buttons(seen: SeenRoom, name: &PlayerName) -> [PushButton; 3] {
    let is_playing = seen.room.scores.as_ref().is_some_and(|scores| scores.is_playing(seen.me.id));
    let is_watcher = seen.me.role == Role::Watcher;
    let ready = ready_button(seen);
    let ready = if seen.room.members.len() == 1 { ready.kind(ButtonKind::Plain) } else { ready };
    let other_role = Request::Become(if is_watcher { Role::Player } else { Role::Watcher });
    [
        ready.only_if(!is_watcher && !is_playing),
        PushButton::new(Msg::ButtonYourName, name.question()),
        PushButton::staying(Msg::ButtonOnlyWatch, ask_room(other_role)).on(is_watcher).only_if(!is_playing),
    ]
}

fn first_to(wins: u8) -> Phrase {
    Msg::RoomFirstTo.phrase().number("wins", wins)
}

fn rules_of(kind: Kind) -> Block {
    Block::Text(if kind == Kind::Race { Msg::RoomRaceRules } else { Msg::RoomTogetherRules }.into())
}

fn guests_panel(Settings { kind, size, wins_needed }: Settings) -> Panel {
    let chosen = (kind == Kind::Race).then(|| first_to(wins_needed)).into_iter().fold(size_name(size), Phrase::beside);
    Panel::new(
        mode_of(kind).category().name(),
        vec![Block::Text(chosen), rules_of(kind), Block::Aside(Msg::RoomHostChooses.into())],
        Vec::new(),
    )
}

fn hosts_panel(form: &mut Form, seen: SeenRoom, small_beginner: SmallBeginner) -> Panel {
    let (settings, choose) = (seen.room.settings, |settings| Response::StayAndDo(choose_game(settings)));
    let mut add = |button: PushButton| form.add_button(button.only_if(!seen.is_under_way()));
    let kinds = [Kind::Race, Kind::Together].map(|kind| {
        add(PushButton::new(mode_of(kind).category().name(), choose(Settings { kind, ..settings }))
            .on(kind == settings.kind))
    });
    let sizes = level_dialog(Msg::RoomBoard, settings.size, small_beginner, choose_size);
    let board = PushButton::new(Msg::ButtonWithDialog.phrase().nested("label", size_name(settings.size)), sizes);
    let wins = WINS.map(|wins_needed| {
        Item::new(first_to(wins_needed), choose(Settings { wins_needed, ..settings }))
            .ticked(wins_needed == settings.wins_needed)
    });
    let wins = (settings.kind == Kind::Race).then(|| PushButton::drop_down(Msg::RoomMatch, wins.into()));
    let buttons = [board].into_iter().chain(wins).map(add).collect();
    Panel::new(Msg::RoomGame, vec![Block::Segments(kinds.into()), rules_of(settings.kind)], buttons)
}

/// Any other choice starts a new match, so the host is asked first if somebody has won a round of this one.
fn choose_game(settings: Settings) -> Action {
    let choose = |In(settings): In<Settings>, stay: If<Res<Stay>>, mut commands: Commands| {
        let Some(seen) = stay.seen().filter(|seen| seen.room.settings != settings) else { return };
        let action = ask_room(Request::Choose(settings));
        match seen.room.champion.is_none() && seen.room.members.iter().any(|member| member.wins > 0) {
            true => Confirmation {
                title: Msg::RoomMatch,
                text: Msg::RoomAskNewMatch.into(),
                consent: Msg::ButtonContinue,
                action,
            }
            .dialog()
            .show(),
            false => action,
        }
        .perform(&mut commands);
    };
    Action::run_with(choose, settings)
}

/// The dialog has left the lobby, as it does any screen.
fn choose_size(size: Size) -> Action {
    let choose = |In(size): In<Size>, stay: If<Res<Stay>>, mut commands: Commands| {
        if let Some(seen) = stay.seen() {
            choose_game(Settings { size, ..seen.room.settings }).perform(&mut commands);
        }
    };
    open_screen(Screen::Lobby).then(Action::run_with(choose, size))
}

fn players_panel(form: &mut Form, seen: SeenRoom, round: Option<SeenRound>, mut buttons: Vec<usize>) -> Panel {
    if seen.is_host() {
        let start = PushButton::staying(Msg::ButtonStartNow, ask_room(Request::Start))
            .only_if(seen.room.present_players().count() >= limits::FEWEST_PLAYERS);
        // In the lobby, a second Enter would press the button that starts the next round.
        let end_round = ask_room(Request::EndRound).then(Action::run(show_room));
        buttons.push(form.add_button(if seen.is_under_way() {
            PushButton::new(Msg::ButtonEndRound, confirm(end_round, Msg::RoomAskEndRound.into(), Msg::ButtonEndRound))
        } else {
            start
        }));
    }
    let row = |member: &Member| {
        let question = Msg::RoomAskRemove.phrase().text("name", &member.name);
        let removal = confirm(ask_room(Request::Remove(member.id)), question, Msg::ButtonRemove);
        let remove = PushButton::new(Phrase::verbatim("×"), removal).spoken(Msg::ButtonRemove);
        let last = match seen.is_host() && member.id != seen.me.id {
            true => TableCell::Control(form.add_button(remove)),
            false => TableCell::Words(Phrase::verbatim("")),
        };
        let cells = vec![TableCell::Words(describe_member(member, seen, round)), last];
        TableRow { cells, stands_out: member.id == seen.me.id }
    };
    let table = Block::Table(seen.room.members.iter().map(row).collect());
    let advice = match () {
        () if !seen.is_connected => Msg::RoomReconnecting,
        () if seen.is_under_way() => Msg::RoomRoundGoesOn,
        () if seen.room.present_players().count() < limits::FEWEST_PLAYERS => Msg::RoomNeedsTwo,
        () => Msg::RoomWaitsForReady,
    };
    Panel::new(Msg::RoomPlayers, vec![table, Block::Aside(advice.into())], buttons)
}

/// While a race goes on, the host can tell from this whom the round still waits for.
fn describe_member(member: &Member, seen: SeenRoom, round: Option<SeenRound>) -> Phrase {
    let race = round.filter(|round| round.is_under_way() && round.round.kind() == Kind::Race);
    let result = race.and_then(|race| {
        let finished = race.scores.of(member.id).filter(|standing| standing.outcome.is_some())?;
        Some(describe_racer(finished, race))
    });
    let marks = [
        (member.id == seen.me.id, Msg::PaceYou.into()),
        (member.id == seen.room.host, Msg::RoomHost.into()),
        (member.role == Role::Watcher, Msg::RoomWatches.into()),
        (member.wins > 0, Msg::RoomWins.phrase().number("wins", member.wins)),
        (!member.is_present, Msg::RoomAway.into()),
        (member.is_ready, Msg::RoomIsReady.into()),
    ];
    marks
        .into_iter()
        .filter_map(|(holds, mark)| holds.then_some(mark))
        .chain(result)
        .fold(Phrase::verbatim(&member.name), Phrase::beside)
}

/// The dialog has the name of the button that agrees.
fn confirm(action: Action, text: Phrase, consent: Msg) -> Dialog {
    Confirmation { title: consent, text, consent, action }.dialog()
}
