//! Limits that the user's shell has set, which a judge would not.

use std::time::Duration;

use banrye_base::text::{Message, message};

use super::sys::Inherited;
use crate::process::{Limits, MIB};

pub fn caps_file_size() -> bool {
    Inherited::read().file_bytes.is_some()
}

/// A note on each that could end a program which keeps to `limits`, if those are known yet.
pub fn inherited_limits(limits: Option<Limits>) -> Vec<Message> {
    let inherited = Inherited::read();
    let limits = limits.unwrap_or(Limits::new(Duration::ZERO, 0));
    let stack = inherited.stack_bytes.filter(|&bytes| bytes < limits.memory_bytes).map(|bytes| {
        let (capped, wanted) = (bytes / MIB, limits.memory_bytes / MIB);
        message!(
            "This shell caps the stack at {capped} MB (`ulimit -s`), where banrye would give \
             {wanted} MB. A deep recursion may crash here and not on the judge.",
            "이 셸은 스택을 {capped} MB로 제한하고 있어서(`ulimit -s`) 원래의 {wanted} MB를 줄 수 \
             없습니다. 채점 사이트에서는 괜찮은 깊은 재귀가 여기서는 죽을 수 있습니다."
        )
    });
    // Runtimes reserve far more than they use, so no such cap is known to be harmless.
    let address_space = inherited.address_space_bytes.map(|bytes| {
        let capped = bytes / MIB;
        message!(
            "This shell caps the address space at {capped} MB (`ulimit -v`). A program may fail \
             here for that, and not on the judge.",
            "이 셸은 주소 공간을 {capped} MB로 제한하고 있습니다(`ulimit -v`). 채점 사이트에서는 \
             괜찮은 프로그램이 여기서는 그 때문에 실패할 수 있습니다."
        )
    });
    let time = inherited.cpu_seconds.filter(|&seconds| seconds <= limits.cpu.as_secs()).map(|capped| {
        message!(
            "This shell caps CPU time at {capped} s (`ulimit -t`). A program may be killed here \
             before its time limit.",
            "이 셸은 CPU 시간을 {capped}초로 제한하고 있습니다(`ulimit -t`). 시간 제한이 되기 전에 \
             프로그램이 강제로 종료될 수 있습니다."
        )
    });
    [stack, address_space, time].into_iter().flatten().collect()
}
