//! The dialog that lists the keys, where they are also changed.

use bevy::prelude::*;

use crate::{
    app::{Action, Host, Launch, Msg, Phrase},
    ui::{
        Block, Dialog, Form, Handler, Key, KeyAction, KeySlot, Keymap, Keys, Keystroke, PushButton, Response,
        TableCell, TableRow,
    },
};

/// The last page has the keys that cannot be changed.
const FIXED_KEYS: [[Msg; 2]; 8] = [
    [Msg::KeysMenus, Msg::KeysMenusHow],
    [Msg::KeysDialogs, Msg::KeysDialogsHow],
    [Msg::KeysPan, Msg::KeysPanHow],
    [Msg::KeysZoom, Msg::KeysZoomHow],
    [Msg::KeysRegion, Msg::KeysRegionHow],
    [Msg::KeysReplay, Msg::KeysReplayHow],
    [Msg::KeysProof, Msg::KeysProofHow],
    [Msg::AnalysisTitle, Msg::KeysAnalysisHow],
];

#[derive(Clone, Default)]
struct KeysPage {
    number: usize,
    /// The slot that the next key goes into.
    waiting: Option<KeySlot>,
    /// What came of the last key.
    outcome: Option<Phrase>,
}

pub(crate) fn keys_dialog() -> Dialog {
    KeysPage::default().dialog()
}

impl KeysPage {
    fn dialog(self) -> Dialog {
        Dialog::with(keys_form, self)
    }
}

fn keys_form(In(page): In<KeysPage>, keys: Keys, launch: Res<Launch>) -> Form {
    let groups = keys.groups();
    let at = |number| KeysPage { number: number % (groups.len() + 1), ..KeysPage::default() };
    let (number, host, group) = (page.number, launch.host, groups.get(page.number));
    let mut form = Form { is_pinned: true, ..Form::new(Msg::KeysTitle) };
    form.add_pager(
        group.map_or(Msg::KeysFixed, |group| group.name),
        at(number + groups.len()).dialog(),
        at(number + 1).dialog(),
    );
    if let Some(&group) = group {
        let row = |action: KeyAction| {
            let buttons = keys.of(action).into_iter().enumerate().map(|(place, key)| {
                let waiting = Some(KeySlot { action, place });
                let label = if page.waiting == waiting {
                    Msg::Waiting.into()
                } else {
                    key.map_or(Msg::KeyNone.into(), Phrase::from)
                };
                TableCell::Control(form.add_button(PushButton::new(label, KeysPage { waiting, ..at(number) }.dialog())))
            });
            TableRow {
                cells: [TableCell::Heading(action.name.into())].into_iter().chain(buttons).collect(),
                stands_out: false,
            }
        };
        let rows = keys.actions_in(group).map(row).collect();
        let prompt = page.waiting.map(|slot| Msg::KeysPress.phrase().nested("usage", slot.action.name));
        form.blocks
            .extend([Block::Table(rows), Block::Note(page.outcome.or(prompt).unwrap_or(Msg::KeysChoose.into()))]);
    } else {
        form.blocks.push(Block::two_columns(FIXED_KEYS.map(|row| row.map(Phrase::from))));
    }
    form.on_any_key = page.waiting.map(|slot| Handler::new(move |stroke| take_key(stroke, slot, number, host)));
    let were_reset = KeysPage { outcome: Some(Msg::KeysAreReset.into()), ..at(number) };
    let reset = Action::set(Keymap::default()).then(were_reset.dialog().show());
    form.buttons([(Msg::ButtonOk, Response::Close), (Msg::ButtonDefaults, Response::StayAndDo(reset))])
}

/// What a key does while a slot on this page waits for one.
fn take_key(stroke: Keystroke, slot: KeySlot, number: usize, host: Host) -> Option<Response> {
    let show = |waiting, outcome| KeysPage { number, waiting, outcome }.dialog().into();
    let bind = |key| Response::StayAndDo(Action::run_with(bind_key, (slot, key, number)));
    let key = stroke.key().filter(|key| !stroke.control && !stroke.alt && key.is_free_in(host));
    Some(match stroke.code {
        // The key that chose the slot may still be down.
        _ if stroke.repeats => return None,
        KeyCode::ShiftLeft | KeyCode::ShiftRight => return None,
        KeyCode::Escape => show(None, None),
        KeyCode::Delete | KeyCode::Backspace => bind(None),
        _ if key.is_none() => show(Some(slot), Some(Msg::KeysReserved.into())),
        _ => bind(key),
    })
}

/// Puts the key into the slot, or with `None` empties it, and shows the page again.
fn bind_key(In((slot, key, number)): In<(KeySlot, Option<Key>, usize)>, keys: Keys, mut commands: Commands) {
    let outcome = key.and_then(|key| {
        let loser = keys.action_of(key).filter(|&action| action != slot.action)?;
        Some(Msg::KeysTaken.phrase().nested("key", key).nested("usage", loser.name))
    });
    let page = KeysPage { number, waiting: None, outcome };
    Action::set(keys.with_binding(slot, key)).then(page.dialog().show()).perform(&mut commands);
}
