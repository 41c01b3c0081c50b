import { Component, type ReactNode } from 'react';
import { goHome } from '../client/navigation';
import { platform } from '../platform';

/** Keeps the window from going blank when drawing a screen throws. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { problem: string | null }> {
  override state = { problem: null };

  static getDerivedStateFromError(error: unknown) {
    return { problem: String(error) };
  }

  override render() {
    if (this.state.problem === null) return this.props.children;
    const recover = async () => {
      if (platform.isGuest) return location.reload();
      await goHome();
      this.setState({ problem: null });
    };
    return (
      <main className="overlay">
        <div className="dialog" role="alert">
          <h1>This screen could not be drawn</h1>
          <p>
            Your game is saved at its last decision. {!platform.isGuest && 'The Help menu can export a bug report.'}
          </p>
          <p className="muted">{this.state.problem}</p>
          <button className="primary" onClick={() => void recover()}>
            {platform.isGuest ? 'Load the page again' : 'Back to the home screen'}
          </button>
        </div>
      </main>
    );
  }
}
