import { Server } from "lucide-react";
import { lazy } from "react";
import { currentUser } from "../../api/session.ts";
import { openDocument } from "../../workbench/documents.ts";
import { documentKind, type Feature } from "../../workbench/feature.ts";
import { route } from "../../workbench/route.ts";
import { followClusters } from "./clusters.ts";
import { errors } from "./errors.ts";
import { t } from "./strings.ts";

const locationsRoute = route("/locations");

export const locations: Feature = {
  documents: [
    documentKind({
      route: locationsRoute,
      icon: Server,
      title: () => t("locations"),
      component: lazy(async () => ({
        default: (await import("./manage/locations-document.tsx")).LocationsDocument,
      })),
      group: "main",
      standsAlone: true,
    }),
  ],
  commands: [
    {
      id: "locations.manage",
      title: t("manage"),
      icon: Server,
      menus: ["run"],
      group: "set-up",
      isHidden: () => !currentUser().isOwner,
      run: () => openDocument(locationsRoute.url({})),
    },
  ],
  errors,
  start: followClusters,
};
