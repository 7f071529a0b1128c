import { html, nothing } from 'lit';

export const renderProblem = (problem?: string) =>
  problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing;
