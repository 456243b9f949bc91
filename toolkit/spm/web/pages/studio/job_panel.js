// @ts-check
// A long task's progress, and its result.
/** @import { JobState, Run, TaskOptions } from "./types.d.ts" */
import { h, render } from "../dom.js";
import { t, word } from "../words.js";
import { act } from "./actions.js";
import { toast } from "./notices.js";
import { store } from "./store.js";

export const isBusy = () => Object.values(store.state.jobs).some((job) => job.running);

/** @type {(task: Run["task"], options: TaskOptions) => Promise<unknown>} */
export const run = (task, options) => act({ do: "run", task, options });

export class JobPanel {
  /**
   * @param {Run["task"]} task
   * @param {(job: JobState) => unknown} result Makes what is shown when it is done.
   * @param {(job: JobState) => unknown} [lasting] Makes what stands below that, and is not made again for the job.
   */
  constructor(task, result, lasting = () => null) {
    this.task = task;
    this.result = result;
    this.lasting = lasting;
    this.activity = h("span");
    this.bar = h("progress", { "aria-label": t("job.working") });
    const onclick = async () => (await act({ do: "stop" })) && toast(t("job.stopped"));
    const stop = h("button.plain", { onclick }, t("job.stop"));
    this.running = h("div.running", this.activity, this.bar, stop);
    this.stale = h("p.finding.advice", t("job.stale"));
    this.done = h("div.stack.result");
    this.below = h("div.stack.result");
    this.element = h("div.stack.job", this.running, this.stale, this.done, this.below);
  }

  update() {
    const { jobs, verdict, printed, translations } = store.state;
    /** @type {JobState | undefined} */
    const job = jobs[this.task];
    this.running.hidden = !job?.running;
    this.stale.hidden = !job?.stale || Boolean(job.running);
    if (job?.running) {
      const [activity, done, total] = job.progress;
      this.activity.textContent = word("activity", activity.toLowerCase().replaceAll(" ", "_")) ?? t("job.working");
      if (total) this.bar.value = done / total;
      else this.bar.removeAttribute("value");
    }
    const done = job && !job.running ? job : null;
    // A button that is made anew while it is pressed loses the click, so the files do not follow the verdict.
    const marks = [printed, ...Object.values(translations).map((it) => it.printed)].map((it) => it?.current);
    render(this.done, [done, this.task === "build" ? marks : verdict], () => done && this.result(done));
    render(this.below, done?.id ?? "", () => done && this.lasting(done));
  }
}
