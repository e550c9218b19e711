//! As much of some work as there is time for.

use banrye_base::clock::Timer;
use banrye_base::fault::Result;
use banrye_exec::parallel::sweep;
use parking_lot::Mutex;

use crate::context::Context;

/// What `make` gives for the numbers below `count`, in their order. The first is always made.
pub fn in_time<T: Send>(
    context: &Context,
    timer: Timer,
    count: u64,
    make: impl Fn(u64) -> Option<T> + Sync,
) -> Result<Vec<T>> {
    let made = Mutex::new(Vec::new());
    let wanted = |index| index < count && (index == 0 || !timer.is_up());
    let attempt = |index| {
        let item = make(index);
        made.lock().extend(item.map(|item| (index, item)));
        context.cancel.check().map(|()| None::<()>)
    };
    sweep(context.jobs, 0, wanted, attempt).found?;
    let mut made = made.into_inner();
    made.sort_by_key(|(index, _)| *index);
    Ok(made.into_iter().map(|(_, item)| item).collect())
}
