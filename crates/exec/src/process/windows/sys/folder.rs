//! A folder that only its owner may enter.

use std::io;
use std::path::Path;
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::LocalFree;
use windows_sys::Win32::Security::Authorization::{
    ConvertStringSecurityDescriptorToSecurityDescriptorW, SDDL_REVISION_1,
};
use windows_sys::Win32::Security::SECURITY_ATTRIBUTES;
use windows_sys::Win32::Storage::FileSystem::CreateDirectoryW;

use super::{checked, wide};

/// Nothing is inherited. The owner and the system have every right, to all that is in it too.
const RIGHTS: &str = "D:P(A;OICI;FA;;;OW)(A;OICI;FA;;;SY)";

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let (rights, path) = (wide(RIGHTS), wide(path));
    let length = size_of::<SECURITY_ATTRIBUTES>() as u32;
    let mut attributes = SECURITY_ATTRIBUTES { nLength: length, ..Default::default() };
    // SAFETY: both texts end in NUL. The descriptor is written before it is used, and freed once.
    unsafe {
        checked(ConvertStringSecurityDescriptorToSecurityDescriptorW(
            rights.as_ptr(),
            SDDL_REVISION_1,
            &mut attributes.lpSecurityDescriptor,
            null_mut(),
        ))?;
        let created = checked(CreateDirectoryW(path.as_ptr(), &attributes));
        LocalFree(attributes.lpSecurityDescriptor);
        created
    }
}
