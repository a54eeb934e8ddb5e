import { whole } from '../locale/format.ts';
import { localise } from '../locale/language.ts';

export const t = localise({
  watches: ['Watches', '订阅'],
  hint: ['Each delivers the new documents of some categories.', '每个订阅推送指定类别的新文档。'],
  create: ['New watch', '新建订阅'],
  categories: ['Categories, or none for all', '类别（不选即全部）'],
  anyCategory: ['Any category', '所有类别'],
  minConfidence: ['Least confidence', '置信度下限'],
  minConfidenceHint: ['From 0 to 1. Empty: any accepted document.', '0 至 1。留空则推送所有被接受的文档。'],
  newStoriesOnly: ['Only the first report of each story', '每个事件只推送第一篇报道'],
  webhook: ['Webhook', 'Webhook 地址'],
  webhookHint: ['Empty: read the deliveries here, or subscribe to them.', '留空则在此查看，或通过 GraphQL 订阅。'],
  secret: ['Signing secret', '签名密钥'],
  secretHint: ['Give it to the receiver now. It is never shown again.', '请现在交给接收方，之后不会再显示。'],
  needsSecret: ['A backup holds no secrets. Give it again to resume.', '备份不含密钥，请重新填写后恢复。'],
  waiting: [(count: number) => `${whole(count)} waiting`, (count: number) => `${whole(count)} 条待发送`],
  deleteHint: ['Its deliveries go too, also those that are waiting.', '其推送记录也将删除，包括尚未发送的。'],
  deliveries: ['Latest deliveries', '最近的推送'],
  noDeliveries: ['Nothing has matched yet.', '还没有符合条件的文档。'],
  gone: ['The watch has been deleted.', '该订阅已被删除。'],
  forgotten: ['The document is no longer stored.', '该文档已不在库中。'],
  delivered: ['Delivered', '已送达'],
  pending: ['Waiting', '待发送'],
  failed: [(attempts: number) => `Failed attempts: ${attempts}`, (attempts: number) => `已失败 ${attempts} 次`],
});
