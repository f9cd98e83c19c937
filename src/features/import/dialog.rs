//! The dialogs of an import: what to import, the summary, and the question of whose games they are.

use std::{cmp::Reverse, collections::BTreeMap};

use bevy::prelude::*;

use super::importer::ImportSummary;
use crate::{
    app::{Action, Msg, PlatformRequest},
    game::{
        player_name::name_or_nobody,
        results::{History, ImportedName, Records},
    },
    ui::{Block, ButtonKind, Dialog, Form, PushButton, Response},
};

/// The dialog lists this many names at first, those with the most games.
const FIRST_PLAYERS: usize = 40;

#[derive(Clone, Copy)]
struct ImportedPlayer {
    name: ImportedName,
    games: u32,
}

pub(super) fn summary_dialog(summary: ImportSummary) -> Dialog {
    Dialog::with(import_form, (Some(summary), FIRST_PLAYERS))
}

pub(super) fn sources_form(history: Res<History>) -> Form {
    let mut form = Form::new(Msg::ImportSources).text(Msg::ImportSourcesWhy);
    let ask = |label, request| vec![PushButton::new(label, Action::trigger(request))];
    form.add_row(
        Msg::ImportFolder,
        Msg::ImportFolderWhy,
        ask(Msg::ButtonFolder, PlatformRequest::ChooseFolderOfReplays),
    );
    form.add_row(Msg::ImportFiles, Msg::ImportFilesWhy, ask(Msg::ButtonFiles, PlatformRequest::ChooseReplays));
    if history.has_imported_games() {
        let change = PushButton::new(Msg::ButtonChange, Dialog::with(import_form, (None, FIRST_PLAYERS)));
        form.add_row(Msg::ImportPlayers, Msg::ImportPlayersWhy, vec![change]);
    }
    form.choices_only()
}

/// After an import it asks only about the names that were met in it.
fn import_form(
    In((summary, listed)): In<(Option<ImportSummary>, usize)>,
    (history, records): (Res<History>, Res<Records>),
    mut all: Local<Vec<ImportedPlayer>>,
) -> Form {
    if history.is_changed() {
        *all = imported_players(&history);
    }
    let mut form =
        Form { is_wide: true, ..Form::new(if summary.is_some() { Msg::ImportDone } else { Msg::ImportPlayers }) };
    form.blocks.extend(summary.iter().flat_map(ImportSummary::lines).map(Block::Text));
    let is_asked =
        |player: &&ImportedPlayer| summary.as_ref().is_none_or(|summary| summary.players.contains(&player.name));
    let asked: Vec<ImportedPlayer> = all.iter().filter(is_asked).take(listed).copied().collect();
    form.blocks.extend((!asked.is_empty()).then(|| Block::Text(Msg::ImportWhose.into())));
    for ImportedPlayer { name, games } in asked {
        let is_own = records.is_claimed(name);
        let toggle = Action::run_with(toggle_claim, name);
        let switch = PushButton::new(name_or_nobody(&name), Response::StayAndDo(toggle)).kind(ButtonKind::Switch);
        let state = if is_own { Msg::ImportOwn } else { Msg::ImportNotOwn }.phrase().number("games", games);
        form.add_row(name_or_nobody(&name), state, vec![switch.on(is_own)]);
    }
    if all.iter().filter(is_asked).count() > listed {
        let more = Dialog::with(import_form, (summary.clone(), listed + FIRST_PLAYERS)).show();
        let more = form.add_button(PushButton::staying(Msg::ButtonMoreNames, more));
        form.blocks.push(Block::Choices(vec![more]));
    }
    form.okay()
}

fn toggle_claim(In(name): In<ImportedName>, records: Res<Records>, mut commands: Commands) {
    commands.trigger(records.toggle_claim(name));
}

fn imported_players(history: &History) -> Vec<ImportedPlayer> {
    let mut counts = BTreeMap::new();
    history
        .games()
        .filter_map(|game| game.imported)
        .for_each(|imported| *counts.entry(imported.player).or_insert(0) += 1);
    let mut players: Vec<_> = counts.into_iter().map(|(name, games)| ImportedPlayer { name, games }).collect();
    players.sort_by_key(|player| Reverse(player.games));
    players
}
