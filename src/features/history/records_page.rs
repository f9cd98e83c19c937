//! The page of one kind of game's records.

use super::{columns::Column, filters::choice_list, listing::Listing, view::HistoryView};
use crate::{
    app::{Msg, Phrase},
    game::{
        levels::{list_order, size_name},
        results::{Feat, GameResult, RecordKind, Records, describe_rules},
    },
    ui::{ListColumn, NamedValue, PushButton},
};

/// The columns that follow a record's name and value on a wide screen.
pub(super) const DETAILS: [Column; 6] =
    [Column::Time, Column::Bbbv, Column::Speed, Column::Ioe, Column::Flags, Column::Played];

pub(super) struct RecordRow<'a> {
    pub record: NamedValue,
    pub game: &'a GameResult,
    /// It is one of the four main records, and not one of the best times for each 3BV.
    pub is_main: bool,
}

/// The kind that was chosen or that the totals are of. If neither has records, it is the one with the latest.
pub(super) fn shown_kind(view: HistoryView, listing: &Listing, records: &Records) -> Option<RecordKind> {
    let latest = |kind: RecordKind| records.best(kind).iter().map(GameResult::order).max();
    records.kinds().max_by_key(|&kind| {
        (Some(kind) == view.kind, Some(kind) == listing.kind, Some(kind.size) == view.filter.size, latest(kind))
    })
}

/// One list chooses the size, and another the rules if that size has records under several.
pub(super) fn kind_lists(view: HistoryView, listing: &Listing, records: &Records) -> Vec<PushButton> {
    let Some(shown) = shown_kind(view, listing, records) else { return Vec::new() };
    let mut sizes: Vec<RecordKind> = records.kinds().collect();
    sizes.sort_by_key(|kind| list_order(kind.size));
    sizes.dedup_by_key(|kind| kind.size);
    let sizes =
        sizes.into_iter().map(|kind| (Some(if kind.size == shown.size { shown } else { kind }), size_name(kind.size)));
    let rules = records.kinds().filter(|kind| kind.size == shown.size).map(|kind| (Some(kind), describe_rules(kind)));
    let view = HistoryView { kind: Some(shown), ..view };
    vec![
        choice_list(Msg::HistoryLevel, sizes, view, |view| &mut view.kind),
        choice_list(Msg::HistoryMode, rules, view, |view| &mut view.kind),
    ]
}

pub(super) fn rows(kind: RecordKind, records: &Records) -> Vec<RecordRow<'_>> {
    let row = |name: Phrase, column: Column, game, is_main| RecordRow {
        record: NamedValue { name, value: column.cell(game) },
        game,
        is_main,
    };
    let others = records.feats(kind).iter().map(|held| match held.feat {
        Feat::Speed => row(Msg::RecordSpeed.into(), Column::Speed, &held.game, true),
        Feat::Efficiency => row(Msg::RecordEfficiency.into(), Column::Ioe, &held.game, true),
        Feat::TimeWithoutFlags => row(Msg::RecordNoFlags.into(), Column::Time, &held.game, true),
        Feat::TimeForBbbv(bbbv) => row(Msg::RecordForBbbv.phrase().text("bbbv", bbbv), Column::Time, &held.game, false),
    });
    let fastest = records.fastest(kind).map(|game| row(Msg::RecordTime.into(), Column::Time, game, true));
    fastest.into_iter().chain(others).collect()
}

pub(super) fn own_columns() -> [ListColumn; 2] {
    [
        ListColumn { heading: Msg::RecordHeading.into(), width: 17.0, ..Column::Mode.plain() },
        ListColumn { heading: Msg::RecordValue.into(), ..Column::Time.plain() },
    ]
}
