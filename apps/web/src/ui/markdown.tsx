import type { Root } from "mdast";
import { memo, type ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import type { Plugin } from "unified";
import "./markdown.css";

interface MarkdownProps {
  text: string;
  /** The text as a worker has parsed it. Some texts take a parser minutes. */
  tree?: Root;
  /** The level of the heading that the text stands under. Its own go below that. */
  level?: number;
  /** Draws a fenced block. Where it gives nothing, the block is plain text. */
  renderCode?: (code: string, language: string) => ReactNode;
  /** Draws a picture, given the address as it is written. Where it gives nothing, its description is shown. */
  renderImage?: (source: string, description: string) => ReactNode;
}

function parsedAs(tree: Root): Plugin {
  return function () {
    this.parser = () => tree;
  };
}

/**
 * Anyone's Markdown, safely: HTML stays text, nothing is fetched, and only web and mail links lead anywhere.
 * Give it the same functions on each render, or all that it drew is made again.
 */
export const Markdown = memo(function Markdown({
  text,
  tree,
  level = 1,
  renderCode,
  renderImage,
}: MarkdownProps): ReactNode {
  const top = Math.min(
    ...(text.replace(/^```[\s\S]*?^```/gm, "").match(/^#{1,6}(?= )/gm) ?? ["#"]).map(({ length }) => length),
  );
  const heading = (depth: number): Components["h1"] =>
    function Heading({ children }) {
      const below = Math.max(1, depth - top + 1);
      const Tag = `h${Math.min(6, level + below)}` as "h2";
      return <Tag data-depth={below}>{children}</Tag>;
    };
  const components: Components = {
    ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((depth) => [`h${depth}`, heading(depth)])),
    a: ({ href = "", children }) =>
      /^(https?|mailto):/i.test(href) ? (
        <a href={href} target="_blank" rel="noreferrer">
          {children}
        </a>
      ) : (
        children
      ),
    img: ({ src = "", alt = "" }) => renderImage?.(src, alt) ?? alt,
    // What draws a picture may be a block, which a paragraph cannot hold.
    p: ({ node, children }) =>
      node?.children.every((child) => child.type === "element" && child.tagName === "img") ? (
        <div className="markdown-picture">{children}</div>
      ) : (
        <p>{children}</p>
      ),
    input: ({ checked }) => (checked ? "☑" : "☐"),
    pre({ node, children }) {
      const [code] = node?.children ?? [];
      if (code?.type !== "element") return <pre>{children}</pre>;
      const source = code.children.map((child) => (child.type === "text" ? child.value : "")).join("");
      const language = String(code.properties.className ?? "").replace("language-", "");
      return renderCode?.(source.replace(/\n$/, ""), language) ?? <pre>{children}</pre>;
    },
  };
  return (
    <div className="markdown">
      <ReactMarkdown remarkPlugins={[tree ? parsedAs(tree) : remarkGfm]} components={components}>
        {text}
      </ReactMarkdown>
    </div>
  );
});
