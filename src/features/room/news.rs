//! Tells of who comes, who goes and who finishes, of another game, and of what the server refuses.

use bevy::prelude::*;
use minesweeper_protocol::{Kind, Room, client::Event as ClientEvent};

use super::stay::{RoomChanged, SeenRoom, Stay};
use crate::{
    app::{Msg, Phrase, Toast},
    features::server::Trouble,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(tell_news);
}

fn tell_news(
    changed: On<RoomChanged>,
    stay: Res<Stay>,
    mut before: Local<Option<Room>>,
    mut toasts: MessageWriter<Toast>,
) {
    match (&changed.0, stay.seen()) {
        (&ClientEvent::Refused(refusal), _) => _ = toasts.write(Toast(Trouble::Refused(refusal).explain(&stay.server))),
        (ClientEvent::RoomChanged, Some(seen)) => {
            let old = before.replace(seen.room.clone()).filter(|old| old.code == seen.room.code);
            toasts.write_batch(old.iter().flat_map(|old| changes(old, seen)).map(Toast));
        }
        _ => {}
    }
}

fn changes(old: &Room, seen: SeenRoom) -> Vec<Phrase> {
    let (room, about) = (seen.room, |words: Msg, name| words.phrase().text("name", name));
    let come = room.members.iter().filter(|member| old.member(member.id).is_none());
    let gone = old.members.iter().filter(|member| room.member(member.id).is_none());
    let rounds = old.scores.as_ref().zip(room.scores.as_ref()).filter(|(old, new)| old.round == new.round);
    let finished = rounds.filter(|_| room.settings.kind == Kind::Race).into_iter().flat_map(|(old, new)| {
        let others =
            new.standings.iter().filter(|standing| standing.member != seen.me.id && old.is_playing(standing.member));
        others.filter_map(|standing| {
            Some(about(Msg::RoomFinished, &standing.name).nested("time", Phrase::seconds(standing.winning_time()?)))
        })
    });
    come.map(|member| about(Msg::RoomCame, &member.name))
        .chain(gone.map(|member| about(Msg::RoomWent, &member.name)))
        .chain((old.host != room.host && seen.is_host()).then(|| Msg::RoomYouHost.into()))
        .chain((old.settings != room.settings && !seen.is_host()).then(|| Msg::RoomGameChanged.into()))
        .chain(finished)
        .collect()
}
