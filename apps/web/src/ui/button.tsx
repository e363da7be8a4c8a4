import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from "react-aria-components/Button";
import { Tooltip, TooltipTrigger } from "react-aria-components/Tooltip";

export type ButtonVariant = "default" | "primary" | "danger" | "quiet" | "link";

interface ButtonProps extends Omit<AriaButtonProps, "children" | "className"> {
  variant?: ButtonVariant;
  icon?: LucideIcon;
  tooltip?: string;
  className?: string;
  children?: ReactNode;
}

export function Button({
  variant = "default",
  icon: Icon,
  tooltip,
  className = "",
  children,
  ...props
}: ButtonProps): ReactNode {
  const button = (
    <AriaButton {...props} className={`button button-${variant} ${className}`}>
      {Icon && <Icon />}
      {children}
    </AriaButton>
  );
  if (!tooltip) return button;
  return (
    <TooltipTrigger delay={500} closeDelay={0}>
      {button}
      <Tooltip className="tooltip" placement="bottom" offset={6}>
        {tooltip}
      </Tooltip>
    </TooltipTrigger>
  );
}

export function IconButton({
  label,
  ...props
}: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  return <Button variant="quiet" className="button-icon" aria-label={label} tooltip={label} {...props} />;
}
