//! Windows gives a windowed program no console, so what it prints would be lost.

use std::{io, os::windows::io::AsRawHandle, ptr, thread};

use windows_sys::{
    Win32::{
        System::Console::{ATTACH_PARENT_PROCESS, AttachConsole},
        UI::WindowsAndMessaging::{MB_OK, MB_SETFOREGROUND, MessageBoxW},
    },
    w,
};

/// Sends output to the console that started the program, if one did. Redirected output stays redirected.
#[expect(unsafe_code, reason = "the standard library cannot attach a console")]
pub(super) fn attach() {
    // SAFETY: the call takes no pointer, and changes nothing if it fails.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Shows `text` in a message box if there is nowhere to print it, and waits until the box is closed.
#[expect(unsafe_code, reason = "the standard library has no message box")]
pub(super) fn show_if_no_console(text: &str) {
    if !io::stderr().as_raw_handle().is_null() {
        return;
    }
    let text: Vec<u16> = text.encode_utf16().chain([0]).collect();
    // The box runs a message loop, which on this thread would re-enter winit's.
    let shown = thread::spawn(move || {
        // SAFETY: both strings end in a zero and outlive the call, and a box needs no owner.
        unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), w!("Minesweeper"), MB_OK | MB_SETFOREGROUND) }
    });
    shown.join().ok();
}
