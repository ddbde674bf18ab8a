import { h, VNode } from "preact";
import { classes } from "./controls";
import { Markdown } from "./markdown";
import { useFirst } from "./more";

const NUMERIC = /^[-+−]?[\d.,]*%?$/;

/** Rows of Markdown under a header. Columns of numbers line up on the right. */
export function Grid({ columns, rows }: { columns: string[]; rows: string[][] }): VNode {
  const [shown, more] = useFirst(rows, 50);
  if (!rows.length) return <div class="wm-muted">None</div>;
  const aligned = rows[0].map((_, at) => classes(shown.every((row) => NUMERIC.test(row[at])) && "wm-number"));
  return (
    <div class="wm-scroll">
      <table class="wm-grid">
        <thead>
          <tr>
            {columns.map((column, at) => (
              <th class={aligned[at]}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <tr>
              {row.map((cell, at) => (
                <td class={aligned[at]}>
                  <Markdown text={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </div>
  );
}
