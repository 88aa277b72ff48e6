// This import defines the element. It comes before rendering, so that React finds the properties.
import "nqueens-visualizer/element";
import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";

// Constants, because React sets a property again whenever it gets a new array.
const PANELS = ["board", "code"] as const;
const GIVEN = [[0, 1]] as const;

function Lesson() {
  const [n, setN] = useState(4);
  const [step, setStep] = useState(0);
  const [found, setFound] = useState("none yet");
  return (
    <main style={{ maxWidth: 900, margin: "auto" }}>
      <button type="button" onClick={() => setN(n + 1)}>
        Add a queen
      </button>
      <p>
        <output>
          Step {step}. Last solution: {found}.
        </output>
      </p>
      <n-queens
        n={n}
        panels={PANELS}
        given={GIVEN}
        speed={30}
        onchange={(event) => setStep(event.detail.step)}
        onsolution={(event) => setFound(event.detail.queens.join(" "))}
      />
    </main>
  );
}

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <Lesson />
  </StrictMode>,
);
