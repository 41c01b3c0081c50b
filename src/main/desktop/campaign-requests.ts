// The requests that are about campaigns and their files, whatever is on the table.
import { duplicateCampaign, exportCampaign, fileNameFor, importBytes, importFile } from '../storage/sharing/sharing';
import type { Handlers, Services } from './services';

type Methods =
  | 'campaigns'
  | 'campaign'
  | 'createCampaign'
  | 'changeCampaign'
  | 'duplicateCampaign'
  | 'countBranch'
  | 'exportCampaign'
  | 'importCampaign';

export function campaignHandlers({ saves, dialogs }: Services): Pick<Handlers, Methods> {
  const store = () => saves.store;
  const done = (change: () => void) => {
    change();
    return null;
  };
  return {
    campaigns: (listing) => store().campaigns.list(listing),
    campaign: ({ id }) => store().campaigns.details(id),
    createCampaign: ({ name, people }) => store().campaigns.create(name, people),
    changeCampaign: ({ id, name, people }) => done(() => store().campaigns.change(id, name, people)),
    duplicateCampaign: ({ id }) => duplicateCampaign(store(), id),
    countBranch: ({ id }) => done(() => store().campaigns.countBranch(id)),
    async exportCampaign({ id }) {
      const file = await dialogs.pickTarget(fileNameFor(store().campaigns.row(id).name), 'campaign');
      return file ? { file, leftOut: await exportCampaign(store(), id, file) } : null;
    },
    async importCampaign({ dropped }) {
      const file = dropped ? null : await dialogs.pickSource('campaign');
      const id = dropped
        ? await importBytes(store, dropped.name, Buffer.from(dropped.bytes))
        : file
          ? await importFile(store, file)
          : null;
      return id === null ? null : { id, name: store().campaigns.row(id).name };
    },
  };
}
