// Steps the piece through the game. The page is drawn at the end of the game, and is complete
// without this script.

const MILLISECONDS_A_STEP = 140;

/** @param {HTMLElement} board */
function enliven(board) {
  const piece = board.querySelector("circle.piece");
  const caption = board.querySelector("figcaption");
  const controls = board.querySelector(".controls");
  if (!piece || !caption || !controls) return;
  const moves = [...board.querySelectorAll("polyline")].filter((line) => line.matches(".move"));
  const stations = [...board.querySelectorAll("g")].filter((station) => station.dataset.move);
  const buttons = [...controls.querySelectorAll("button")];
  let played = moves.length;

  /**
   * How many moves are played after an action.
   * @param {string} action the name of a button
   */
  const target = (action) => {
    const wanted = { first: 0, previous: played - 1, next: played + 1 }[action] ?? moves.length;
    return Math.max(0, Math.min(wanted, moves.length));
  };

  /** @param {number} count how many moves to show as played */
  const show = (count) => {
    const isOneOnwards = count === played + 1;
    played = count;
    const path = count > 0 ? [...moves[count - 1].points] : [moves[0].points[0]];
    const end = path[path.length - 1];
    piece.setAttribute("cx", String(end.x));
    piece.setAttribute("cy", String(end.y));
    piece.getAnimations().forEach((animation) => animation.cancel());
    if (isOneOnwards && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      const frames = path.map(({ x, y }) => ({ translate: `${x - end.x}px ${y - end.y}px` }));
      piece.animate(frames, MILLISECONDS_A_STEP * (path.length - 1));
    }
    moves.forEach((move, index) => move.classList.toggle("ahead", index >= count));
    for (const station of stations) {
      station.classList.toggle("landed", Number(station.dataset.move) < count);
    }
    const described = count > 0 ? moves[count - 1] : board;
    caption.textContent = `${count} / ${moves.length} · ${described.dataset.caption}`;
    // Not `disabled`, which would take the keyboard's focus away from the button just pressed.
    for (const button of buttons) {
      button.setAttribute("aria-disabled", String(target(button.name) === count));
    }
  };

  for (const button of buttons) {
    button.addEventListener("click", () => show(target(button.name)));
  }
  document.addEventListener("keydown", (event) => {
    const action = { ArrowLeft: "previous", ArrowRight: "next" }[event.key];
    const isForTable = event.target instanceof Element && event.target.matches(".scroll");
    if (!action || isForTable || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    show(target(action));
  });
  controls.removeAttribute("hidden");
  show(played);
}

for (const figure of document.querySelectorAll("figure")) {
  if (figure.matches(".board")) enliven(figure);
}
