//! A Vulkan driver that passes every call on to Mesa's software one, and fails when a test asks it to. The tests
//! compile this file as a library of its own.
//!
//! The device is lost at the end of a frame when a file named `lose-device` appears in the working folder, and at the
//! start of one when `lose-device-early` does. While there is one named `cannot-present`, the driver can draw to no window.
#![allow(unsafe_code, reason = "a driver is a C library")]

use std::{
    ffi::{CStr, c_char, c_void},
    fs,
    mem::transmute_copy,
    path::Path,
};

type Pointer = *mut c_void;
type LookUp = unsafe extern "C" fn(Pointer, *const c_char) -> Pointer;

const DEVICE_LOST: i32 = -4;
static mut DEVICE_LOOK_UP: Option<LookUp> = None;
static mut SUBMIT: Option<unsafe extern "C" fn(Pointer, u32, Pointer, u64) -> i32> = None;
static mut ACQUIRE: Option<unsafe extern "C" fn(Pointer, u64, u64, u64, u64, Pointer) -> i32> = None;

unsafe extern "C" {
    fn dlopen(name: *const c_char, flags: i32) -> Pointer;
    fn dlsym(library: Pointer, name: *const c_char) -> Pointer;
}

unsafe fn mesa<Function>(name: &CStr) -> Function {
    unsafe { transmute_copy(&dlsym(dlopen(c"libvulkan_lvp.so".as_ptr(), 1), name.as_ptr())) }
}

#[unsafe(export_name = "vk_icdNegotiateLoaderICDInterfaceVersion")]
unsafe extern "C" fn negotiate(version: *mut u32) -> i32 {
    unsafe { mesa::<unsafe extern "C" fn(*mut u32) -> i32>(c"vk_icdNegotiateLoaderICDInterfaceVersion")(version) }
}

#[unsafe(export_name = "vk_icdGetInstanceProcAddr")]
unsafe extern "C" fn look_up_in_instance(instance: Pointer, name: *const c_char) -> Pointer {
    unsafe { replace(name, mesa::<LookUp>(c"vk_icdGetInstanceProcAddr")(instance, name)) }
}

unsafe extern "C" fn look_up_in_device(device: Pointer, name: *const c_char) -> Pointer {
    unsafe { replace(name, { DEVICE_LOOK_UP }.unwrap()(device, name)) }
}

unsafe fn replace(name: *const c_char, original: Pointer) -> Pointer {
    unsafe {
        match CStr::from_ptr(name).to_bytes() {
            b"vkGetDeviceProcAddr" if !original.is_null() => {
                DEVICE_LOOK_UP = transmute_copy(&original);
                look_up_in_device as Pointer
            }
            b"vkQueueSubmit" if !original.is_null() => {
                SUBMIT = transmute_copy(&original);
                submit as Pointer
            }
            b"vkAcquireNextImageKHR" if !original.is_null() => {
                ACQUIRE = transmute_copy(&original);
                acquire as Pointer
            }
            b"vkGetPhysicalDeviceSurfaceSupportKHR" if Path::new("cannot-present").exists() => deny_support as Pointer,
            _ => original,
        }
    }
}

unsafe extern "C" fn submit(queue: Pointer, count: u32, work: Pointer, fence: u64) -> i32 {
    if fs::remove_file("lose-device").is_ok() {
        DEVICE_LOST
    } else {
        unsafe { { SUBMIT }.unwrap()(queue, count, work, fence) }
    }
}

unsafe extern "C" fn acquire(device: Pointer, chain: u64, wait: u64, signal: u64, fence: u64, image: Pointer) -> i32 {
    if fs::remove_file("lose-device-early").is_ok() {
        DEVICE_LOST
    } else {
        unsafe { { ACQUIRE }.unwrap()(device, chain, wait, signal, fence, image) }
    }
}

unsafe extern "C" fn deny_support(_device: Pointer, _family: u32, _surface: u64, is_supported: *mut u32) -> i32 {
    unsafe { *is_supported = 0 };
    0
}
