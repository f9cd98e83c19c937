//! The sheet of the keys, where they are also rebound.

use super::{
    command::{Command, Context, Dialog, KeysPage},
    form::{Block, Control, Form, TableCell, TableRow},
};
use crate::{
    actions::Action,
    keymap::{Key, Keymap, Slot, Usage},
    settings::Settings,
    texts::{Msg, Phrase},
};

const PAGES: [(Msg, &[Usage]); 4] = {
    use Usage::*;
    [
        (Msg::KeysBoard, &[Up, Down, Left, Right, Open, Flag, Chord, Region]),
        (Msg::KeysGame, &[NewGame, Beginner, Intermediate, Expert, Pause, Swap, Status, Keys]),
        (Msg::KeysCoach, &[Hint, Odds, Undo, Retry, Review]),
        (Msg::KeysView, &[ZoomIn, ZoomOut, Fit, FullScreen]),
    ]
};
/// The last page.
const FIXED: [[Msg; 2]; 6] = [
    [Msg::KeysMenus, Msg::KeysMenusHow],
    [Msg::KeysDialogs, Msg::KeysDialogsHow],
    [Msg::KeysPan, Msg::KeysPanHow],
    [Msg::KeysZoom, Msg::KeysZoomHow],
    [Msg::KeysRegion, Msg::KeysRegionHow],
    [Msg::KeysReplay, Msg::KeysReplayHow],
];

fn name(usage: Usage) -> Msg {
    match usage {
        Usage::Up => Msg::UsageUp,
        Usage::Down => Msg::UsageDown,
        Usage::Left => Msg::UsageLeft,
        Usage::Right => Msg::UsageRight,
        Usage::Open => Msg::HelpOpen,
        Usage::Flag => Msg::HelpFlag,
        Usage::Chord => Msg::HelpChord,
        Usage::Region => Msg::UsageRegion,
        Usage::NewGame => Msg::SpeechNewGame,
        Usage::Beginner => Msg::LevelBeginner,
        Usage::Intermediate => Msg::LevelIntermediate,
        Usage::Expert => Msg::LevelExpert,
        Usage::Pause => Msg::HelpPause,
        Usage::Swap => Msg::UsageSwap,
        Usage::Status => Msg::UsageStatus,
        Usage::Keys => Msg::UsageKeys,
        Usage::Hint => Msg::HelpHint,
        Usage::Odds => Msg::UsageOdds,
        Usage::Undo => Msg::ButtonUndo,
        Usage::Retry => Msg::ButtonRetry,
        Usage::Review => Msg::UsageReview,
        Usage::ZoomIn => Msg::UsageZoomIn,
        Usage::ZoomOut => Msg::UsageZoomOut,
        Usage::Fit => Msg::ButtonFit,
        Usage::FullScreen => Msg::UsageFullScreen,
    }
}

pub(super) fn form(context: &Context, page: &KeysPage) -> Form {
    let mut form = Form { is_pinned: true, ..Form::new(context, Msg::KeysTitle) };
    let mut button = |label: Phrase, page| {
        form.add(Control::Button { label: context.texts.say(label), command: Command::Show(Dialog::Keys(page)) })
    };
    let at = |number| KeysPage { number: number % (PAGES.len() + 1), ..KeysPage::default() };
    let previous = button(Msg::ButtonPrevious.into(), at(page.number + PAGES.len()));
    let next = button(Msg::ButtonNext.into(), at(page.number + 1));
    let pager = |caption| Block::Pager { caption: context.texts.say(caption), previous, next };

    let blocks = match PAGES.get(page.number) {
        None => vec![pager(Msg::KeysFixed), context.two_columns(FIXED.map(|row| row.map(Phrase::from)))],
        Some(&(caption, usages)) => {
            let row = |&usage: &Usage| {
                let keys = context.settings.keys.keys(usage).into_iter().enumerate().map(|(place, key)| {
                    let waiting = Some(Slot { usage, place });
                    let key =
                        key.filter(|&key| context.screen.host.passes(key)).map_or(Msg::KeyNone.into(), Phrase::from);
                    let label = if page.waiting == waiting { Msg::Waiting.into() } else { key };
                    TableCell::Control(button(label, KeysPage { waiting, ..at(page.number) }))
                });
                let cells = [TableCell::Heading(context.texts.say(name(usage)))].into_iter().chain(keys).collect();
                TableRow { cells, stands_out: false }
            };
            let prompt = page.waiting.map(|slot| Msg::KeysPress.phrase().nested("usage", name(slot.usage)));
            let note = page.outcome.clone().or(prompt).unwrap_or(Msg::KeysChoose.into());
            vec![pager(caption), Block::Table(usages.iter().map(row).collect()), Block::Note(context.texts.say(note))]
        }
    };
    let reset =
        rebind(context, Keymap::default(), KeysPage { outcome: Some(Msg::KeysAreReset.into()), ..at(page.number) });
    Form { blocks, ..form }.buttons(context, [(Msg::ButtonOk, Command::Close), (Msg::ButtonDefaults, reset)])
}

/// Puts the key into the slot, or with `None` empties it.
pub(super) fn bind(context: &Context, number: usize, slot: Slot, key: Option<Key>) -> Command {
    let mut keys = context.settings.keys;
    let loser = key.and_then(|key| Some((key, keys.usage(key).filter(|&usage| usage != slot.usage)?)));
    let outcome = loser.map(|(key, usage)| Msg::KeysTaken.phrase().nested("key", key).nested("usage", name(usage)));
    keys.bind(slot, key);
    rebind(context, keys, KeysPage { number, waiting: None, outcome })
}

fn rebind(context: &Context, keys: Keymap, page: KeysPage) -> Command {
    Command::DoAndShow(Action::Apply(Settings { keys, ..*context.settings }), Dialog::Keys(page))
}
