// Where a window has no room for all the panels, some share a place, and buttons choose among them.
// The style sheets say which buttons a window gets.

class PanelSwitch {
  buttons = [...part("#switch").querySelectorAll("button")];

  constructor() {
    for (const button of this.buttons) button.onclick = () => this.choose(button);
    addEventListener("resize", () => this.mend());
    this.mend();
  }

  /** @param {HTMLButtonElement} chosen */
  choose(chosen) {
    part("#panels").dataset.shown = chosen.value;
    for (const button of this.buttons) button.setAttribute("aria-pressed", `${button === chosen}`);
  }

  /** The first on offer takes over from a choice that is not. */
  mend() {
    const offered = this.buttons.filter((button) => button.offsetParent);
    const chosen = offered.find(({ value }) => value === part("#panels").dataset.shown);
    this.choose(chosen ?? offered[0] ?? this.buttons[0]);
  }
}
