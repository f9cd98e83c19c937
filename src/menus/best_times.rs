//! The dialog with the ten fastest wins of each kind of board.

use minefield::{FirstClick, Size};

use super::{
    command::{Command, Context, Dialog},
    form::{Block, Control, Form, TableCell, TableRow},
};
use crate::{
    actions::Action,
    clock::local_date,
    records::{GameResult, Kind, Records},
    texts::{Msg, Phrase},
};

const LEVELS: [(Size, Msg); 4] = [
    (Size::RANKED_BEGINNER, Msg::LevelBeginner),
    (Size::BEGINNER, Msg::LevelBeginner),
    (Size::INTERMEDIATE, Msg::LevelIntermediate),
    (Size::EXPERT, Msg::LevelExpert),
];

pub(super) fn form(context: &Context, kind: Kind) -> Form {
    let kinds = kinds(context, kind);
    let place = kinds.iter().position(|&other| other == kind).unwrap_or_default();
    let mut form = Form::new(context, Msg::BestTitle);
    let mut turn = |label: Msg, steps: usize| {
        let command = Command::Show(Dialog::BestTimes(kinds[(place + steps) % kinds.len()]));
        form.add(Control::Button { label: context.texts.say(label), command })
    };
    let (previous, next) = (turn(Msg::ButtonPrevious, kinds.len() - 1), turn(Msg::ButtonNext, 1));
    form.blocks.push(Block::Pager { caption: context.texts.say(caption(kind)), previous, next });

    let wins = context.records.best(kind);
    // Always ten rows, so that the buttons stay under the pointer from one kind to the next.
    form.blocks.push(Block::Table((0..Records::LISTED).map(|place| row(context, place, wins.get(place))).collect()));
    let reset = (Msg::ButtonReset, Command::Show(Dialog::ConfirmReset(kind)));
    let can_reset = context.records.kinds().next().is_some();
    form.buttons(context, [(Msg::ButtonOk, Command::Close)].into_iter().chain(can_reset.then_some(reset)))
}

pub(super) fn reset_form(context: &Context, kind: Kind) -> Form {
    let back = Command::Show(Dialog::BestTimes(kind));
    let reset = Command::DoAndShow(Action::ResetRecords, Dialog::BestTimes(kind));
    let form = Form::new(context, Msg::ResetTitle).text(context, Msg::ResetQuestion);
    Form { cancel: back.clone(), ..form.buttons(context, [(Msg::ButtonCancel, back), (Msg::ButtonErase, reset)]) }
}

/// The three levels, then any other kind that has a win or is on screen.
fn kinds(context: &Context, shown: Kind) -> Vec<Kind> {
    let first_click = context.settings.rules.first_click;
    let levels = [context.settings.beginner(), Size::INTERMEDIATE, Size::EXPERT].map(|size| Kind { size, first_click });
    let mut kinds: Vec<Kind> = context.records.kinds().chain(levels).chain([context.kind(), shown]).collect();
    kinds.sort_by_key(|&kind| (level(kind.size).is_none(), kind));
    kinds.dedup();
    kinds
}

fn level(size: Size) -> Option<Msg> {
    LEVELS.iter().find(|(known, _)| *known == size).map(|&(_, name)| name)
}

fn caption(kind: Kind) -> Phrase {
    let rule = match kind.first_click {
        FirstClick::Opening => Msg::BestOpening,
        FirstClick::Safe => Msg::BestSafe,
    };
    Msg::BestKind.of_size(kind.size).nested("level", level(kind.size).unwrap_or(Msg::LevelCustom)).nested("rule", rule)
}

fn row(context: &Context, place: usize, win: Option<&GameResult>) -> TableRow {
    let is_record = win.is_some_and(|win| context.records.is_record(win));
    let remark =
        if win.is_some_and(|win| win.paused) { Some(Msg::BestPaused) } else { is_record.then_some(Msg::BestRecord) };
    let date = |win: &GameResult| local_date(win.ended).to_string();
    TableRow {
        cells: vec![
            TableCell::Figure(format!("{}.", place + 1)),
            TableCell::Figure(context.texts.say(win.map_or(Msg::BestVacant.into(), |win| Phrase::seconds(win.time)))),
            TableCell::Figure(win.map(date).unwrap_or_default()),
            TableCell::Words(remark.map(|remark| context.texts.say(remark)).unwrap_or_default()),
        ],
        stands_out: is_record,
    }
}
