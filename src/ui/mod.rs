//! The widget kit: the menu bar, menus, dialogs, the dock and keys. It knows no feature.
//!
//! A feature describes its part as plain values: the [`Item`]s of a menu, the [`Form`] of a dialog, or a [`Card`].
//! What is open is the resource [`Overlay`]. Input changes it, and it is drawn anew when it differs.

mod button;
mod card;
mod chart;
mod dialog;
mod dock;
mod field;
mod form;
mod growing;
mod keys;
mod list;
mod menu;
mod overlay;
mod paint;
mod response;
mod routing;
mod screen;
mod sources;

use bevy::prelude::*;

pub(crate) use button::{ButtonKind, PushButton, Stamp};
pub(crate) use card::{
    BoardPreview, Card, CardPart, Lane, LineAge, MarkShape, NamedValue, ProofLine, Score, Timeline, TimelineMark, Tone,
};
pub(crate) use chart::{Axis, Chart, ChartPoint, Reading, Series, SeriesLook, Tick};
pub(crate) use dialog::{Confirmation, Dialog, TextQuestion};
pub(crate) use dock::{CardSpace, Cards, DockButtons, DockState, Question, Tools, Urgency};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use field::EditField;
pub(crate) use field::{Field, FieldEdit, KeypadKey};
pub(crate) use form::{
    AddSettingRows, Block, Control, Form, MarkedPicture, Panel, SettingRow, SettingsPage, TableCell, TableRow,
    describe_rows,
};
pub(crate) use keys::{AddKeyActions, BoardKey, Key, KeyAction, KeyGroup, KeySlot, Keymap, Keys, Keystroke};
pub(crate) use list::{List, ListColumn, ListRow, RowWeight, SortOrder};
#[cfg(target_arch = "wasm32")]
pub(crate) use menu::MenuBar;
pub(crate) use menu::{AddMenu, Item, Menu, Shortcut, Status};
pub(crate) use overlay::{OpenMenu, Overlay, Popup};
pub(crate) use paint::{Styles, without_letter};
pub(crate) use response::{Handler, Response};
pub(crate) use routing::{MenuInput, PointerPixel, Target, Targets, close_all, close_overlay};
pub(crate) use screen::{AddScreenForm, ScreenSpace, leave_screen, open_screen};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        keys::plugin,
        menu::plugin,
        dock::plugin,
        dialog::plugin,
        field::plugin,
        screen::plugin,
        routing::plugin,
        growing::plugin,
    ));
}
