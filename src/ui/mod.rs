//! The widget kit: the menu bar, menus, dialogs, the dock and keys. It knows no feature.
//!
//! A feature describes its part as plain values: the [`Item`]s of a menu, the [`Form`] of a dialog, or a [`Card`].
//! What is open is the resource [`Overlay`]. Input changes it, and it is drawn anew when it differs.

mod card;
mod chart;
mod dialog;
mod dock;
mod draw_bar;
mod draw_card;
mod draw_chart;
mod draw_dialog;
mod draw_dock;
mod draw_form;
mod draw_line;
mod draw_list;
mod draw_menus;
mod draw_screen;
mod draw_tools;
mod form;
mod growing;
mod item;
mod key;
mod keymap;
mod list;
mod menu;
mod navigation;
mod notices;
mod overlay;
mod painter;
mod push_button;
mod question;
mod response;
mod screen_room;
mod setting_rows;
mod style;
mod targets;
mod toast;
mod widgets;

use bevy::prelude::*;

pub(crate) use card::{
    Card, CardPart, Figure, Lane, MarkShape, NamedValue, ProofLine, Score, Timeline, TimelineMark, Tone,
};
pub(crate) use chart::{Axis, Chart, ChartPoint, Reading, Series, SeriesLook, Tick};
pub(crate) use dialog::Dialog;
pub(crate) use dock::{Cards, DockButtons, DockState, Tools, Urgency};
pub(crate) use draw_bar::Status;
pub(crate) use form::{Block, Control, Field, FieldEdit, Form, KeypadKey, ScreenButtons, TableCell, TableRow};
pub(crate) use item::{Item, Shortcut};
pub(crate) use key::{Key, Keystroke};
pub(crate) use keymap::{AddKeyActions, KeyAction, KeyGroup, KeySlot, Keymap, Keys};
pub(crate) use list::{List, ListColumn, ListRow, RowWeight, SortOrder};
pub(crate) use menu::{AddMenu, Menu};
pub(crate) use navigation::{BoardKey, MenuInput, close_overlay};
pub(crate) use overlay::{OpenMenu, Overlay, Popup};
pub(crate) use push_button::{ButtonKind, PushButton};
pub(crate) use question::Question;
pub(crate) use response::{Handler, Response};
pub(crate) use screen_room::ScreenRoom;
pub(crate) use setting_rows::{AddSettingRows, SettingRow, SettingsPage, describe_rows};
pub(crate) use style::Styles;
pub(crate) use targets::{PointerPixel, Target, Targets};
pub(crate) use widgets::without_letter;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        (keymap::plugin, menu::plugin, setting_rows::plugin, dock::plugin, navigation::plugin),
        (notices::plugin, question::plugin, toast::plugin, growing::plugin),
        (draw_bar::plugin, draw_tools::plugin, draw_dock::plugin, draw_menus::plugin, draw_dialog::plugin),
    ));
}
